import { type Slot, slotOf } from '@claudeye/cache';
import type { Source } from '@claudeye/transcripts';
import type { SessionVersion } from '../sessions/pinned.ts';
import type { Item } from '../suite.ts';

/** A result that a session should have: one item on one source. */
export interface Wanted {
  readonly item: Item;
  readonly source: Source;
  readonly slot: Slot;
}

export function wantedOf(items: readonly Item[], { subagents }: Pick<SessionVersion, 'subagents'>): Wanted[] {
  const wanted: Wanted[] = [];
  for (const item of items) {
    if (item.scope !== 'subagent') wanted.push({ item, source: 'session', slot: item.key });
    if (item.scope === 'session') continue;
    for (const { source, type } of subagents) {
      if (item.subagentType === undefined || item.subagentType === type) {
        wanted.push({ item, source, slot: slotOf(item.key, source) });
      }
    }
  }
  return wanted;
}
