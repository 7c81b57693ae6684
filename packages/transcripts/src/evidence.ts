import { asFields, asString, type Fields, isFields } from './json.ts';
import { blocksOf, messageOf, textOf } from './session/fields.ts';
import { inputOf } from './session/prompts.ts';
import { oneLine } from './text.ts';
import type { Entry, Evidence, Source } from './types.ts';

/** The input that says most about a call, in order of preference. */
const TELLING_INPUTS = [
  'command',
  'pattern',
  'file_path',
  'notebook_path',
  'url',
  'query',
  'description',
  'path',
];

/** Where a turn, tool call, subagent, entry or `{ source, line, excerpt }` stands, and what stands there. */
export function toEvidence(thing: unknown): Evidence | undefined {
  if (!isFields(thing)) return undefined;
  const isEntry = '_source' in thing;
  const source = isEntry ? thing._source : thing.source;
  const line = isEntry ? thing._line : thing.line;
  if (!isSource(source) || typeof line !== 'number' || !Number.isSafeInteger(line) || line < 1)
    return undefined;
  const excerpt = isEntry ? quoteEntry(thing as Entry) : quote(thing);
  return excerpt === undefined ? undefined : { source, line, excerpt: oneLine(excerpt) };
}

const isSource = (value: unknown): value is Source =>
  typeof value === 'string' && (value === 'session' || value.startsWith('agent-'));

function quote(thing: Fields): string | undefined {
  if (typeof thing.excerpt === 'string') return thing.excerpt;
  if (typeof thing.prompt === 'string') return thing.prompt || asString(thing.reply) || '(no text)';
  if (typeof thing.name === 'string' && 'input' in thing) {
    if (thing.status !== 'error' && thing.status !== 'rejected') return quoteCall(thing);
    const problem =
      thing.status === 'rejected' ? 'rejected' : withoutErrorTags(asString(thing.output) ?? 'error');
    return `${oneLine(quoteCall(thing), 100)} → ${problem}`;
  }
  if (!('toolCallId' in thing)) return undefined;
  const agent = labelled(asString(thing.type) ?? 'Subagent', asString(thing.description));
  return asString(thing.result) ? `${oneLine(agent, 100)} → ${thing.result}` : agent;
}

function quoteCall({ name, input }: Fields): string {
  const fields = asFields(input);
  const values = [...TELLING_INPUTS.map((key) => fields[key]), ...Object.values(fields)];
  return labelled(asString(name) ?? 'Tool call', asString(values.find(asString)));
}

function quoteEntry(entry: Entry): string {
  const text = inputOf(entry)?.text || textOf(messageOf(entry).content).trim();
  if (text) return text;
  for (const block of blocksOf(entry)) {
    if (block.type === 'tool_use') return quoteCall(block);
    const inner =
      block.type === 'tool_result' ? withoutErrorTags(textOf(block.content)) : asString(block.thinking);
    if (inner) return inner;
  }
  const kind = [entry.subtype, asFields(entry.attachment).type, blocksOf(entry)[0]?.type, entry.type].find(
    asString,
  );
  const detail = [entry.content, entry.summary, entry.customTitle, entry.aiTitle].find(asString);
  return labelled(asString(kind) ?? 'entry', asString(detail));
}

const labelled = (label: string, detail: string | undefined) => (detail ? `${label}: ${detail}` : label);

const withoutErrorTags = (text: string) => text.replace(/<\/?tool_use_error>/g, '');
