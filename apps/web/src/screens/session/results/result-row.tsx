import Play from 'lucide-solid/icons/play';
import RotateCw from 'lucide-solid/icons/rotate-cw';
import { createSignal, Show } from 'solid-js';
import { api } from '../../../api/client.ts';
import { Button } from '../../../components/button.tsx';
import { TimeAgo } from '../../../components/time-ago.tsx';
import { VerdictMark } from '../../../components/verdict-mark.tsx';
import { formatDuration, formatNumber } from '../../../lib/format.ts';
import { links } from '../../../lib/links.ts';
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
  /** An action with `cache: false` leaves no stored result, so its answer is kept here. */
  const [answered, setAnswered] = createSignal<Partial<ShownItem>>();
  const item = () =>
    props.item.result && !props.item.isEarlier ? props.item : ({ ...props.item, ...answered() } as ShownItem);

  const isOpen = () =>
    item().result !== null && (toggled() ?? (needsAttention(item()) || item().kind !== 'evals'));
  const agent = () =>
    props.isInAgent ? undefined : details.data?.subagents.find(({ source }) => source === item().source);

  async function run() {
    const { kind, name, source, result } = item();
    if (kind !== 'actions')
      return api.results.rerun.mutate({ ...ref, item: { kind, name }, source }).then(grading.results.refetch);
    const answer = await api.actions.run.mutate({ ...ref, name, source, rerun: result !== null });
    const outcome = answer.error ? 'error' : answer.skipped ? 'skipped' : 'done';
    const message = answer.error ?? null;
    setAnswered({
      kind,
      result: answer,
      outcome,
      message,
      reason: 'request',
      ranAt: Date.now(),
      isEarlier: false,
    });
    setToggled(true);
  }

  const stateLabel = () => {
    const { state, kind, outcome, isEarlier } = item();
    if (state === 'queued' || state === 'running') return state;
    if (isEarlier) return 'outdated';
    if (outcome === null) return kind === 'actions' || grading.isOpening() ? '' : 'not graded';
    return outcome === 'skipped' ? 'skipped' : grading.isCached(item()) ? 'cached' : '';
  };
  const score = () => {
    const { kind, result, outcome, isEarlier } = item();
    const hasVerdict = kind === 'evals' && !isEarlier && (outcome === 'pass' || outcome === 'fail');
    return hasVerdict && result && result.score !== Number(result.pass) && formatNumber(result.score);
  };

  return (
    <li aria-label={item().name}>
      <div class="flex items-center pr-2.5 hover:bg-subtle/60">
        <button
          type="button"
          aria-expanded={isOpen()}
          class="flex min-h-9 min-w-0 flex-1 items-center gap-2.5 pr-1.5 pl-4 text-left -outline-offset-2"
          onClick={() => setToggled(!isOpen())}
        >
          <VerdictMark verdict={verdictOf(item())} />
          <span
            class="max-w-3/4 shrink-0 truncate font-medium"
            classList={{ 'text-muted': item().outcome === 'skipped' }}
          >
            {item().name}
          </span>
          <span class="min-w-0 flex-1 truncate text-faint text-xs">
            {isOpen() || (agent() ? `↳ ${agent()?.description ?? item().source}` : item().message)}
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
            when={item().kind === 'actions' && !item().result}
            fallback={
              <Button
                variant="ghost"
                size="sm"
                icon={RotateCw}
                aria-label={`Re-run ${item().name}`}
                title="Re-run"
                onClick={run}
              />
            }
          >
            <Button size="sm" icon={Play} aria-label={`Run ${item().name}`} onClick={run}>
              Run
            </Button>
          </Show>
        </Show>
      </div>
      <Show when={isOpen()}>
        <div class="grid grid-cols-1 gap-1.5 pr-4 pb-2.5 pl-10.5">
          <Show when={item().isEarlier}>
            <p class="text-faint text-xs">From before the session or its code changed:</p>
          </Show>
          <Show when={agent()}>
            {(agent) => (
              <PlaceLink place={agent()} class="link truncate text-xs">
                {agent().type ?? 'Subagent'}: {agent().description ?? agent().source}
              </PlaceLink>
            )}
          </Show>
          <ResultDetail item={item()} />
          <p class="text-faint text-xs">
            Ran <TimeAgo at={item().ranAt} /> in {formatDuration(item().result?.durationMs)}
            <Show when={item().reason}>{(reason) => `, because ${REASONS[reason()]}`}</Show>
            <Show when={item().kind === 'evals'}>
              {' · '}
              <a
                href={links.eval(item().name)}
                class="whitespace-nowrap underline underline-offset-2 hover:text-ink"
              >
                All sessions
              </a>
            </Show>
          </p>
        </div>
      </Show>
    </li>
  );
}
