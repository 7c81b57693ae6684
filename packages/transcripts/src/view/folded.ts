import { asFields, asString } from '../json.ts';
import { incomingText } from '../session/prompts.ts';
import { oneLine } from '../text.ts';
import type { Entry } from '../types.ts';
import type { FoldedLine } from './types.ts';

/** Types that are known to be no part of the conversation. Any other is shown as raw JSON. */
const BOOKKEEPING = new Set<unknown>([
  'agent-name',
  'agent-setting',
  'ai-title',
  'atis-latch',
  'attachment',
  'bridge-session',
  'content-replacement',
  'continued-in',
  'cost-state',
  'custom-title',
  'derived-from',
  'file-history-delta',
  'file-history-snapshot',
  'fork-context-ref',
  'last-prompt',
  'memory-mode',
  'mode',
  'permission-mode',
  'pr-link',
  'progress',
  'queue-operation',
  'relocated',
  'summary',
  'system',
  'tag',
  'tools-used',
  'worktree-state',
]);

export const isBookkeeping = ({ type }: Entry) => BOOKKEEPING.has(type);

/** What a folded line tells the model or the person. Lines that repeat other lines tell nothing. */
export function injectedText(entry: Entry): string {
  if (entry.type === 'system') return asString(entry.content) ?? '';
  const { content, text, snippet, stderr } = asFields(entry.attachment);
  const { file, content: inner } = asFields(content);
  const candidates = [incomingText(entry), content, inner, asFields(file).content, text, snippet, stderr];
  if (Array.isArray(content)) candidates.push(content.filter(asString).join('\n'));
  return candidates.map(asString).find(Boolean) ?? '';
}

export function foldedLabel(entry: Entry): string {
  if (entry.type === 'user') return 'injected message';
  if (entry.type === 'assistant') return 'empty response block';
  const names = [asFields(entry.attachment).type, asFields(entry.data).type, entry.subtype, entry.type];
  return oneLine(names.map(asString).find(Boolean) ?? 'entry', 60).replace(/[-_]/g, ' ');
}

export const describeFolded = (line: number, entry: Entry | undefined): FoldedLine => ({
  line,
  label: entry ? foldedLabel(entry) : 'line',
  preview: entry ? oneLine(injectedText(entry)) : '',
});
