import ArrowDownToLine from 'lucide-solid/icons/arrow-down-to-line';
import ArrowUpToLine from 'lucide-solid/icons/arrow-up-to-line';
import { Show } from 'solid-js';
import { Button } from '../../../components/button.tsx';
import { Notice } from '../../../components/notice.tsx';
import { formatCount } from '../../../lib/format.ts';
import { onShortcut } from '../../../lib/shortcut.ts';
import { useSession } from '../session-context.ts';
import { FindBar } from './find-bar.tsx';
import { createReading, ReadingContext } from './reading.ts';
import { RowList } from './row-list.tsx';

export function Transcript() {
  const { details, place, setPlace } = useSession();
  const reading = createReading();
  const { isFollowing, setFollowing, isPlaceMissing, sourceAtTop, agents } = reading;
  const toggleFollowing = () => setFollowing(!isFollowing());
  onShortcut('f', toggleFollowing);

  function goToTop() {
    setFollowing(false);
    scrollTo(0, 0);
  }

  return (
    <ReadingContext.Provider value={reading}>
      <section
        aria-label="Transcript"
        class="min-w-0 overflow-clip border-y bg-surface max-sm:-mx-3 sm:rounded-lg sm:border-x"
      >
        <header class="sticky top-nav z-20 flex h-11 items-center gap-1 border-b bg-surface pr-1.5 pl-1.5 sm:pl-4">
          <h2 class="flex min-w-0 flex-1 gap-1.5 pr-3 font-semibold max-sm:sr-only">
            <span class="truncate">{(sourceAtTop() && details.data?.title) || 'Transcript'}</span>
            <Show when={agents().get(sourceAtTop() ?? 'session')}>
              {(agent) => (
                <span class="max-w-3/5 shrink-0 truncate font-medium text-accent">
                  ↳ {agent().description ?? agent().source}
                </span>
              )}
            </Show>
          </h2>
          <FindBar />
          <Button
            variant="ghost"
            icon={ArrowUpToLine}
            aria-label="Go to the top"
            title="Go to the top"
            onClick={goToTop}
          />
          <Button
            variant="ghost"
            class="aria-pressed:bg-accent-soft aria-pressed:text-accent"
            icon={ArrowDownToLine}
            aria-pressed={isFollowing()}
            title="Stay at the end as the session grows (f)"
            onClick={toggleFollowing}
          >
            <span class="max-sm:sr-only">Follow</span>
          </Button>
        </header>
        <Show when={isPlaceMissing()}>
          <div class="p-3 pb-1">
            <Notice
              title={`This transcript has no line ${formatCount(place()?.line ?? 0)} in ${place()?.source}`}
              actions={
                <Button size="sm" onClick={() => setPlace()}>
                  Dismiss
                </Button>
              }
            >
              It may have been rewritten since the link was made.
            </Notice>
          </div>
        </Show>
        <RowList />
      </section>
    </ReadingContext.Provider>
  );
}
