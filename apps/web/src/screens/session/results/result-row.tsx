import Play from 'lucide-solid/icons/play';
import RotateCw from 'lucide-solid/icons/rotate-cw';
import { createSignal, Show } from 'solid-js';
import { api } from '../../../api/client.ts';
import { Button } from '../../../components/button.tsx';
import { TimeAgo } from '../../../components/time-ago.tsx';
import { VerdictMark } from '../../../components/verdict-mark.tsx';
import { formatDuration, formatNumber } from '../../../lib/format.ts';
import { PlaceLink } from '../place-link.tsx';
import { useSession } from '../session-context.ts';
import { needsAttention, type ShownItem, verdictOf } from './items.ts';
import { ResultDetail } from './result-detail.tsx';

const REASONS = {
  'new session': 'the session was new',
  'content changed': 'the session had changed',
  'code changed': 'its code had changed',
  hook: 'the cacheInvalidation hook asked',
  request: 'it was requested',
};

export function ResultRow(props: { item: ShownItem; isInAgent?: boolean }) {
  const { ref, details, grading } = useSession();
  const [toggled, setToggled] = createSignal<boolean>();
  const isOpen = () =>
    props.item.result !== null && (toggled() ?? (needsAttention(props.item) || props.item.kind !== 'evals'));
  const agent = () =>
    props.isInAgent ? undefined : details.data?.subagents.find(({ source }) => source === props.item.source);

  async function run() {
    const { kind, name, source, result } = props.item;
    if (kind === 'actions') await api.actions.run.mutate({ ...ref, name, source, rerun: result !== null });
    else await api.results.rerun.mutate({ ...ref, item: { kind, name }, source });
    grading.results.refetch();
  }

  const stateLabel = () => {
    const { state, kind, outcome, isEarlier } = props.item;
    if (state === 'queued' || state === 'running') return state;
    if (isEarlier) return 'outdated';
    if (outcome === null) return kind === 'actions' || grading.isOpening() ? '' : 'not graded';
    return outcome === 'skipped' ? 'skipped' : grading.isCached(props.item) ? 'cached' : '';
  };
  const score = () => {
    const { kind, result, outcome, isEarlier } = props.item;
    const hasVerdict = kind === 'evals' && !isEarlier && (outcome === 'pass' || outcome === 'fail');
    return hasVerdict && result && result.score !== Number(result.pass) && formatNumber(result.score);
  };

  return (
    <li aria-label={props.item.name}>
      <div class="flex items-center pr-2.5 hover:bg-subtle/60">
        <button
          type="button"
          aria-expanded={isOpen()}
          class="flex min-h-9 min-w-0 flex-1 items-center gap-2.5 pr-1.5 pl-4 text-left -outline-offset-2"
          onClick={() => setToggled(!isOpen())}
        >
          <VerdictMark verdict={verdictOf(props.item)} />
          <span
            class="max-w-3/4 shrink-0 truncate font-medium"
            classList={{ 'text-muted': props.item.outcome === 'skipped' }}
          >
            {props.item.name}
          </span>
          <span class="min-w-0 flex-1 truncate text-faint text-xs">
            {isOpen() || (agent() ? `↳ ${agent()?.description ?? props.item.source}` : props.item.message)}
          </span>
          <Show when={score()}>
            <span title="Score" class="text-muted text-xs tabular-nums">
              {score()}
            </span>
          </Show>
          <span class="shrink-0 text-faint text-xs empty:hidden">{stateLabel()}</span>
        </button>
        <Show when={details.data?.state === 'present'}>
          <Show
            when={props.item.kind === 'actions' && !props.item.result}
            fallback={
              <Button
                variant="ghost"
                size="sm"
                icon={RotateCw}
                aria-label={`Re-run ${props.item.name}`}
                title="Re-run"
                onClick={run}
              />
            }
          >
            <Button size="sm" icon={Play} aria-label={`Run ${props.item.name}`} onClick={run}>
              Run
            </Button>
          </Show>
        </Show>
      </div>
      <Show when={isOpen()}>
        <div class="grid grid-cols-1 gap-1.5 pr-4 pb-2.5 pl-10.5">
          <Show when={props.item.isEarlier}>
            <p class="text-faint text-xs">From before the session or its code changed:</p>
          </Show>
          <Show when={agent()}>
            {(agent) => (
              <PlaceLink place={agent()} class="link truncate text-xs">
                {agent().type ?? 'Subagent'}: {agent().description ?? agent().source}
              </PlaceLink>
            )}
          </Show>
          <ResultDetail item={props.item} />
          <p class="text-faint text-xs">
            Ran <TimeAgo at={props.item.ranAt} /> in {formatDuration(props.item.result?.durationMs)}
            <Show when={props.item.reason}>{(reason) => <>, because {REASONS[reason()]}</>}</Show>
          </p>
        </div>
      </Show>
    </li>
  );
}
