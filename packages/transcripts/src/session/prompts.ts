import { asFields, asString } from '../json.ts';
import type { Entry } from '../types.ts';
import { blocksOf, messageOf, tagged, textOf } from './fields.ts';

/** What the person did: wrote to the model, ran a slash or `!` command, or stopped the model. */
export interface Input {
  readonly kind: 'prompt' | 'command' | 'interrupt';
  readonly text: string;
}

const NOT_TYPED =
  /^<(task-notification|teammate-message|(local-command|bash)-std(out|err)|local-command-caveat)\b/;
const INJECTED_CONTEXT = /^<(ide_opened_file|ide_selection|system-reminder)>/;

/** The text that a line puts to the model outside tool results, whoever wrote it. */
export function incomingText(entry: Entry): string | undefined {
  if (entry.type === 'attachment') {
    const { type, prompt } = asFields(entry.attachment);
    return type === 'queued_command' ? textOf(prompt).trim() : undefined;
  }
  if (entry.type !== 'user' || blocksOf(entry).some(({ type }) => type === 'tool_result')) return undefined;
  return textOf(messageOf(entry).content).trim();
}

/** What the person did on this line of the main thread. Most `user` lines are not theirs. */
export function inputOf(entry: Entry): Input | undefined {
  const incoming = incomingText(entry);
  if (incoming === undefined || isFlaggedAsInjected(entry)) return undefined;
  const text = withoutInjectedContext(incoming);
  if (NOT_TYPED.test(text)) return undefined;
  if (text.startsWith('[Request interrupted by user')) return { kind: 'interrupt', text };
  if (text.startsWith('<bash-input>'))
    return { kind: 'command', text: `!${tagged(text, 'bash-input') ?? ''}` };
  if (text.startsWith('<command-name>') || text.startsWith('<command-message>')) {
    const name = tagged(text, 'command-name') ?? tagged(text, 'command-message') ?? '';
    return {
      kind: 'command',
      text: `/${name.replace(/^\//, '')} ${tagged(text, 'command-args') ?? ''}`.trim(),
    };
  }
  return { kind: 'prompt', text };
}

function isFlaggedAsInjected(entry: Entry): boolean {
  // A prompt typed in mid-turn is an attachment, which carries the flags itself.
  const flags = entry.type === 'attachment' ? asFields(entry.attachment) : entry;
  return (
    flags.isMeta === true ||
    flags.isCompactSummary === true ||
    (asString(asFields(flags.origin).kind) ?? 'human') !== 'human' ||
    (asString(flags.commandMode) ?? 'prompt') !== 'prompt'
  );
}

function withoutInjectedContext(text: string): string {
  let rest = text;
  for (let open = INJECTED_CONTEXT.exec(rest); open; open = INJECTED_CONTEXT.exec(rest)) {
    const close = `</${open[1]}>`;
    const end = rest.indexOf(close);
    if (end === -1) break;
    rest = rest.slice(end + close.length).trimStart();
  }
  return rest;
}
