import { Index, Show } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { VerdictMark, verdictLabel } from '../../components/verdict-mark.tsx';
import { links } from '../../lib/links.ts';

type Found = Output<'sessions.list'>['items'][number];
export type ListedSession = Omit<Found, 'snippets'> & Partial<Pick<Found, 'snippets'>>;

/** Why the session fails, as a link to the place that shows it. Or else, which evals errored. */
export function Failure(props: { session: ListedSession }) {
  const named = (outcome: 'fail' | 'error') =>
    props.session.verdicts.filter((verdict) => verdict.outcome === outcome).map(({ name }) => name);
  const others = () => named('fail').filter((name) => name !== props.session.failure?.name);
  const errors = (
    <Show when={named('error').length > 0}>
      <p class="truncate text-muted text-xs">
        <span class="mr-1 font-medium text-warn">{named('error').join(', ')}</span> errored
      </p>
    </Show>
  );

  return (
    <Show when={props.session.failure} fallback={errors}>
      {(failure) => (
        <a
          href={links.session(props.session, failure().evidence ?? undefined)}
          class="relative -mb-1.5 block w-fit max-w-full truncate pb-1.5 text-muted text-xs decoration-line-strong underline-offset-2 hover:text-ink hover:underline"
        >
          <span class="mr-1 font-medium text-fail">
            {failure().name}
            <Show when={others().length}>
              <span class="ml-1 rounded bg-fail-soft px-1" title={`Also fails ${others().join(', ')}`}>
                +{others().length}
              </span>
            </Show>
          </span>{' '}
          {failure().message}{' '}
          <span class="ml-1 font-mono text-2xs text-faint leading-none max-lg:hidden">
            {failure().evidence?.excerpt}
          </span>
        </a>
      )}
    </Show>
  );
}

/** Where the text that was searched for stands. */
export function Snippets(props: { session: ListedSession }) {
  return (
    <Index each={props.session.snippets}>
      {(snippet) => (
        <a
          href={links.session(props.session, snippet())}
          class="relative mt-1.5 block border-line-strong border-l-2 py-0.75 pl-2.5 text-muted text-xs wrap-anywhere hover:border-accent hover:text-ink"
        >
          <span class="mr-1.5 font-medium text-faint capitalize">{snippet().role}</span>
          <Index each={snippet().segments}>
            {(part) => (
              <Show when={part().isMatch} fallback={part().text}>
                <mark>{part().text}</mark>
              </Show>
            )}
          </Index>
        </a>
      )}
    </Index>
  );
}

/** An eval keeps its position from row to row, and long lists break into lines of ten. Pointing names it. */
export function Verdicts(props: { session: ListedSession }) {
  return (
    <div class="relative flex w-max max-w-50 flex-wrap">
      <Index each={props.session.verdicts}>
        {(verdict) => {
          const outcome = () => verdict().outcome ?? 'ungraded';
          return (
            <span class="group/mark grid size-5 place-items-center rounded hover:bg-line">
              <VerdictMark verdict={outcome()} label={`${verdict().name}: ${verdictLabel(outcome())}`} />
              <span class="pointer-events-none absolute top-1/2 right-full mr-1.5 hidden max-w-80 -translate-y-1/2 truncate rounded-md bg-ink px-2 py-1 font-medium text-surface text-xs group-hover/mark:block">
                {verdict().name}: {verdictLabel(outcome())}
              </span>
            </span>
          );
        }}
      </Index>
    </div>
  );
}
