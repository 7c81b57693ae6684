import ChevronDown from 'lucide-solid/icons/chevron-down';
import ChevronUp from 'lucide-solid/icons/chevron-up';
import { createEffect, createMemo, For, Show } from 'solid-js';
import { createQuery } from '../../../api/query.ts';
import { Button, buttonClass } from '../../../components/button.tsx';
import { Popover } from '../../../components/popover.tsx';
import { SearchInput } from '../../../components/search-input.tsx';
import { PlaceLink } from '../place-link.tsx';
import { useSession } from '../session-context.ts';

/** Searches every source on the server, as the browser's own search sees only the rows in view. */
export function FindBar() {
  const { ref, place, setPlace, jumpAgain, query, typedQuery, setQuery } = useSession();
  const found = createQuery('sessions.find', () => (query() ? { ...ref, query: query() } : null));
  const isAnswered = () => query() !== '' && found.data !== undefined && !found.isOutdated;
  const matches = () => (isAnswered() && found.data?.items) || [];
  const current = createMemo(() =>
    matches().findIndex(({ source, line }) => source === place()?.source && line === place()?.line),
  );

  function step(by: 1 | -1) {
    const match = matches().at(current() === -1 ? Math.min(by, 0) : (current() + by) % matches().length);
    if (!match) return;
    setPlace(match);
    jumpAgain();
  }

  // A new search goes to its first match, unless the link that opened the page names a place.
  let visited = place() ? query() : '';
  createEffect(() => {
    if (query() === '') visited = '';
    if (!isAnswered() || visited === query()) return;
    visited = query();
    if (current() === -1) step(1);
  });

  const status = () => {
    if (found.error) return 'Search failed';
    return isAnswered() ? 'No matches' : 'Searching…';
  };

  return (
    <search class="flex min-w-0 items-center gap-0.5 max-sm:flex-1 sm:shrink-0">
      <SearchInput
        label="Find in session"
        class="min-w-0 flex-1 sm:w-56 sm:flex-none"
        value={typedQuery()}
        onChange={setQuery}
        onKeyDown={(event) => event.key === 'Enter' && step(event.shiftKey ? -1 : 1)}
      />
      <span
        role="status"
        title={found.error?.message}
        class="whitespace-nowrap px-2 text-faint text-xs empty:hidden"
      >
        {query() && matches().length === 0 && status()}
      </span>
      <Show when={matches().length > 0}>
        <Popover
          label="Matches"
          class="w-120"
          triggerClass={buttonClass({ variant: 'ghost', class: 'text-xs tabular-nums' })}
          trigger={`${current() + 1 || '–'} of ${matches().length}${found.data?.hasMore ? '+' : ''}`}
        >
          <ul class="p-1">
            <For each={matches()}>
              {(match, index) => (
                <li>
                  <PlaceLink
                    place={match}
                    aria-current={index() === current()}
                    class="block rounded-md px-2.5 py-1.5 -outline-offset-2 hover:bg-subtle aria-[current=true]:bg-accent-soft"
                  >
                    <span class="block truncate text-faint text-xs">
                      {match.label} · {match.source === 'session' ? '' : 'subagent, '}line {match.line}
                    </span>
                    <span class="block truncate">{match.excerpt}</span>
                  </PlaceLink>
                </li>
              )}
            </For>
          </ul>
        </Popover>
        <Button
          variant="ghost"
          size="sm"
          icon={ChevronUp}
          aria-label="Previous match"
          onClick={() => step(-1)}
        />
        <Button
          variant="ghost"
          size="sm"
          icon={ChevronDown}
          aria-label="Next match"
          onClick={() => step(1)}
        />
      </Show>
    </search>
  );
}
