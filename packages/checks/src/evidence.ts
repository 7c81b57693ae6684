import type { Evidence, Place, ToolCall } from '@claudeye/evals-runtime/api';
import { maskSecrets } from './secrets/mask.ts';
import { scriptOf } from './shell/commands.ts';

// An eval can give a tool call or an entry as evidence, and Claudeye quotes it as it stands.
// The checks choose their own quotations, so that none of them carries a secret into a report or an alert.

const EXCERPT_LENGTH = 200;
const LEAD_IN = 60;
const COMPLAINT = /\b(?:error|fatal|fail(?:ed)?)\b/i;
export const MAX_EVIDENCE = 10;

/** Quotes `text` from its start, or from the line that `focus` matches. */
export function cite({ source, line }: Place, text: string, focus?: RegExp): Evidence {
  // Masking comes first, because half a key is no longer recognised as one.
  const masked = maskSecrets(text);
  const found = focus ? Math.max(0, masked.search(focus)) : 0;
  const lineStart = masked.lastIndexOf('\n', found) + 1;
  const start = Math.max(lineStart, found - LEAD_IN);
  const excerpt = masked
    .slice(start, start + EXCERPT_LENGTH)
    .replace(/\s+/g, ' ')
    .trim();
  const [before, after] = [start > lineStart, start + EXCERPT_LENGTH < masked.length].map((isCut) =>
    isCut ? '…' : '',
  );
  return { source, line, excerpt: before + excerpt + after };
}

export function citeCall(call: ToolCall, focus?: RegExp): Evidence {
  const values = Object.values(call.input).filter((value) => typeof value === 'string');
  return cite(call, scriptOf(call) || [call.name, ...values].join(' '), focus);
}

/** Quotes a result from its first complaint, since warnings often come before it. */
export const citeResult = (call: ToolCall, focus = COMPLAINT): Evidence =>
  cite({ source: call.source, line: call.resultLine ?? call.line }, call.output, focus);
