import { asCount, asFields, asString } from '../json.ts';
import { messageOf, tagged, textOf } from '../session/fields.ts';
import { incomingText } from '../session/prompts.ts';
import type { Entry } from '../types.ts';
import type { EventKind } from './types.ts';

/** Something that happened to the conversation, rather than being said in it. */
export interface EventPart {
  readonly kind: 'event';
  readonly event: EventKind;
  readonly title: string;
  readonly text?: string | undefined;
}

const OUTPUT_TAGS = ['local-command-stdout', 'local-command-stderr', 'bash-stdout', 'bash-stderr'];

const event = (event: EventKind, title: string, text?: string): EventPart => ({
  kind: 'event',
  event,
  title,
  text,
});

/** For a line that the person did not type. */
export function eventOf(entry: Entry): EventPart | undefined {
  if (entry.type === 'system') return systemEvent(entry);
  if (entry.type === 'assistant' && entry.isApiErrorMessage === true) {
    return event('api-error', 'The request failed', textOf(messageOf(entry).content));
  }
  const text = incomingText(entry);
  if (!text) return undefined;
  if (entry.isCompactSummary === true) return event('summary', 'Summary of the conversation so far', text);
  if (text.startsWith('<task-notification>')) {
    return event('report', tagged(text, 'summary') || 'A background task ended', tagged(text, 'result'));
  }
  if (text.startsWith('<teammate-message')) {
    const [, sender = 'a teammate'] = /^<[^>]*?teammate_id="([^"]+)"/.exec(text.slice(0, 300)) ?? [];
    const message = text.slice(text.indexOf('>') + 1).replace(/<\/teammate-message>$/, '');
    return event('report', `Message from ${sender}`, message.trim());
  }
  return commandOutput(text);
}

function commandOutput(text: string): EventPart | undefined {
  if (!OUTPUT_TAGS.some((tag) => text.startsWith(`<${tag}>`))) return undefined;
  const output = OUTPUT_TAGS.flatMap((tag) => tagged(text, tag) || []).join('\n');
  return output && output !== '(no content)' ? event('output', 'Output', output) : undefined;
}

function systemEvent(entry: Entry): EventPart | undefined {
  const content = asString(entry.content);
  switch (entry.subtype) {
    case 'compact_boundary':
      return event('compaction', describeCompaction(entry));
    case 'api_error':
      return retryEvent(entry);
    case 'away_summary':
      return event('summary', 'Recap', content);
    case 'local_command':
      return commandOutput(content ?? '');
    default:
      return content && (entry.level === 'warning' || entry.level === 'error')
        ? event('notice', 'Notice from Claude Code', content)
        : undefined;
  }
}

function describeCompaction({ compactMetadata }: Entry): string {
  const { trigger, preTokens, postTokens } = asFields(compactMetadata);
  const [before, after] = [preTokens, postTokens].map((count) => asCount(count).toLocaleString('en-US'));
  const how = trigger === 'manual' ? 'Compacted on request' : 'Compacted';
  if (before === '0') return how;
  return after === '0' ? `${how} at ${before} tokens` : `${how} from ${before} to ${after} tokens`;
}

function retryEvent({ error, retryAttempt, maxRetries }: Entry): EventPart {
  const status = asCount(asFields(error).status);
  // The API's message lies under as many `error` fields as there were layers to wrap it.
  let message: string | undefined;
  for (let layer = error; layer; layer = asFields(layer).error) {
    message = asString(asFields(layer).message) ?? asString(layer) ?? message;
  }
  const attempt = asCount(maxRetries) ? ` ${asCount(retryAttempt)} of ${maxRetries}` : '';
  return event('retry', `Retry${attempt} after ${status ? `HTTP ${status}` : 'an API error'}`, message);
}
