import { asString } from '../json.ts';
import { oneLine } from '../text.ts';
import type { Entry } from '../types.ts';
import { replyOf } from './fields.ts';
import { type Exchange, isTurn } from './turns.ts';

/** The name that the person gave a session, else the one that Claude Code did, else how it began. */
export function titleOf(main: readonly Entry[], exchanges: readonly Exchange[]): string {
  let custom: string | undefined;
  let generated: string | undefined;
  const summaries = new Map<unknown, string | undefined>();
  for (const entry of main) {
    const { type } = entry;
    if (type === 'custom-title') custom = asString(entry.customTitle);
    else if (type === 'ai-title') generated = asString(entry.aiTitle);
    else if (type === 'summary' && asString(entry.leafUuid))
      summaries.set(entry.leafUuid, asString(entry.summary));
  }
  // Most summary lines describe some other session, whose last line they name.
  const leaf = summaries.size > 0 ? main.findLast(({ uuid }) => summaries.has(uuid)) : undefined;
  const opening = exchanges.find((exchange) => isTurn(exchange) && exchange.input.text) ?? exchanges[0];
  const firstReply = main.find(replyOf);

  const candidates = [
    custom,
    generated,
    summaries.get(leaf?.uuid),
    opening?.input.text,
    firstReply && replyOf(firstReply),
  ];
  for (const candidate of candidates) {
    const title = candidate && oneLine(candidate);
    if (title) return title;
  }
  return 'Untitled session';
}
