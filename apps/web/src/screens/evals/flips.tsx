import ArrowRight from 'lucide-solid/icons/arrow-right';
import Equal from 'lucide-solid/icons/equal';
import PencilLine from 'lucide-solid/icons/pencil-line';
import { For, Index, Show } from 'solid-js';
import { api, type Output } from '../../api/client.ts';
import { Button } from '../../components/button.tsx';
import { Pagination } from '../../components/pagination.tsx';
import { EmptyState } from '../../components/states.tsx';
import { type Verdict, VerdictMark } from '../../components/verdict-mark.tsx';
import { formatCount, plural } from '../../lib/format.ts';
import { CitedSession } from './cited-session.tsx';

export const FLIPS_PAGE_SIZE = 20;

type FlipsPage = Output<'evals.flips'>;

/** How much of the evidence is in. */
export const describeProgress = ({ comparedCount, waitingCount }: FlipsPage) =>
  `Both versions have graded ${plural(comparedCount, 'session')}` +
  (waitingCount > 0 ? `, and ${formatCount(waitingCount)} more await the new one.` : '.');

export function Flips(props: { flips: FlipsPage; page: number; onPage: (page: number) => void }) {
  return (
    <Show when={props.flips.total > 0} fallback={<NoFlips flips={props.flips} />}>
      <div class="flex flex-wrap items-center gap-2 border-b px-4 py-2.5">
        <Index each={props.flips.changes}>
          {(change) => (
            <span class="flex h-7 items-center gap-2.5 rounded-md border px-2.5">
              <span class="font-semibold tabular-nums">{formatCount(change().count)}</span>
              <Change from={change().from} to={change().to} labelled />
            </span>
          )}
        </Index>
        <div class="sm:ml-auto">
          <GradeTheRest flips={props.flips} />
        </div>
      </div>
      <ul aria-label="Flipped verdicts" class="divide-y">
        <For each={props.flips.items}>
          {(flip) => {
            // A pass rarely says why, so a new one shows what the session used to fail on.
            const isCleared = () => !flip.to.message && !flip.to.evidence;
            return (
              <CitedSession
                session={flip}
                mark={<Change from={flip.from.verdict} to={flip.to.verdict} />}
                message={isCleared() ? flip.from.message && `Was: ${flip.from.message}` : flip.to.message}
                evidence={isCleared() ? flip.from.evidence : flip.to.evidence}
              />
            );
          }}
        </For>
      </ul>
      <Pagination
        page={props.page}
        pageSize={FLIPS_PAGE_SIZE}
        total={props.flips.total}
        onChange={props.onPage}
      />
    </Show>
  );
}

/** With no background scan, an edit grades nothing until it is asked to. */
function GradeTheRest(props: { flips: FlipsPage }) {
  return (
    <Show when={props.flips.waitingCount > 0}>
      <Button onClick={() => api.queue.scan.mutate()}>Grade with the new version</Button>
    </Show>
  );
}

function Change(props: { from: Verdict; to: Verdict; labelled?: boolean }) {
  return (
    <span class="flex h-5 items-center gap-1.5 text-muted">
      <VerdictMark verdict={props.from} labelled={props.labelled} />
      <ArrowRight size={12} class="text-faint" />
      <span class="sr-only">to</span>
      <VerdictMark verdict={props.to} labelled={props.labelled} />
    </span>
  );
}

function NoFlips(props: { flips: FlipsPage }) {
  return (
    <Show
      when={props.flips.wasEdited}
      fallback={
        <EmptyState icon={PencilLine} title="This eval has not been edited">
          Change it and save the file. The sessions that it then judges differently appear here as they are
          graded.
        </EmptyState>
      }
    >
      <EmptyState
        icon={Equal}
        title={`The last edit has flipped no verdict${props.flips.waitingCount > 0 ? ' so far' : ''}`}
        action={<GradeTheRest flips={props.flips} />}
      >
        {describeProgress(props.flips)}
      </EmptyState>
    </Show>
  );
}
