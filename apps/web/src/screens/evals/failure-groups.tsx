import ChevronRight from 'lucide-solid/icons/chevron-right';
import CircleCheck from 'lucide-solid/icons/circle-check';
import { For, Index, Show } from 'solid-js';
import type { Input, Output } from '../../api/client.ts';
import { createQuery, paging, withKeys } from '../../api/query.ts';
import { Pagination } from '../../components/pagination.tsx';
import { EmptyState, Loaded } from '../../components/states.tsx';
import { VerdictMark } from '../../components/verdict-mark.tsx';
import { formatCount, plural } from '../../lib/format.ts';
import { CitedSession } from './cited-session.tsx';

const PAGE_SIZE = 10;
const EXAMPLES = 5;

type Verdict = 'fail' | 'error';

interface FailureGroupsProps {
  query: Input<'evals.trend'>;
  verdict: Verdict;
  /** Where all these sessions are listed. */
  listHref: string;
  page: number;
  onPage: (page: number) => void;
}

export function FailureGroups(props: FailureGroupsProps) {
  const groups = createQuery(
    'evals.failures',
    () => ({ ...props.query, verdict: props.verdict, examples: EXAMPLES, ...paging(props.page, PAGE_SIZE) }),
    (page) => withKeys(page, ({ pattern }) => JSON.stringify(pattern)),
  );
  return (
    <Loaded query={groups}>
      {(page) => (
        <Show when={page().total > 0} fallback={<NoneFound verdict={props.verdict} />}>
          <div class="divide-y">
            <For each={page().items}>
              {(group, index) => (
                <Group group={group} verdict={props.verdict} listHref={props.listHref} isOpen={index() < 3} />
              )}
            </For>
          </div>
          <Pagination page={props.page} pageSize={PAGE_SIZE} total={page().total} onChange={props.onPage} />
        </Show>
      )}
    </Loaded>
  );
}

interface GroupProps extends Pick<FailureGroupsProps, 'verdict' | 'listHref'> {
  group: Output<'evals.failures'>['items'][number];
  /** At first: a group stays as the reader leaves it. */
  isOpen: boolean;
}

function Group(props: GroupProps) {
  const { isOpen } = props;
  const unshown = () => props.group.sessionCount - props.group.examples.length;
  return (
    <details open={isOpen} class="group/failure">
      <summary class="flex list-none items-start gap-2 px-4 py-2.5 -outline-offset-2 hover:bg-subtle group-open/failure:bg-subtle/60">
        <ChevronRight size={14} class="mt-0.75 shrink-0 text-faint group-open/failure:rotate-90" />
        <VerdictMark verdict={props.verdict} class="h-5" />
        <span
          class="line-clamp-2 flex-1 font-medium wrap-anywhere"
          classList={{ 'text-muted': !props.group.message }}
        >
          {props.group.message || 'No message'}
        </span>
        <span class="shrink-0 text-muted tabular-nums">{plural(props.group.sessionCount, 'session')}</span>
      </summary>
      <ul class="divide-y border-t">
        <Index each={props.group.examples}>
          {(example) => (
            <CitedSession
              class="sm:pl-15.5"
              session={example()}
              message={example().message === props.group.message ? null : example().message}
              evidence={example().evidence}
            />
          )}
        </Index>
        <Show when={unshown() > 0}>
          <li class="px-4 py-2 text-faint text-xs sm:pl-15.5">
            And {formatCount(unshown())} older.{' '}
            <a href={props.listHref} class="link underline">
              List every session that {props.verdict === 'fail' ? 'failed' : 'errored'}
            </a>
          </li>
        </Show>
      </ul>
    </details>
  );
}

function NoneFound(props: { verdict: Verdict }) {
  return (
    <EmptyState icon={CircleCheck} title={props.verdict === 'fail' ? 'No failures' : 'No errors'}>
      {props.verdict === 'fail'
        ? 'None of the graded sessions fails this eval.'
        : 'This eval has not thrown, timed out or crashed on any graded session.'}
    </EmptyState>
  );
}
