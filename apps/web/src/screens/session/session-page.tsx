import Download from 'lucide-solid/icons/download';
import FileX from 'lucide-solid/icons/file-x';
import { Match, Show, Switch } from 'solid-js';
import { buttonClass } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { Page } from '../../components/page.tsx';
import { Panel } from '../../components/panel.tsx';
import { EmptyState, ErrorState } from '../../components/states.tsx';
import { formatProject, plural } from '../../lib/format.ts';
import { links, useName } from '../../lib/links.ts';
import { ResultPanel } from './results/result-panel.tsx';
import { createSession, SessionContext, useSession } from './session-context.ts';
import { SessionFacts, SessionStats } from './session-summary.tsx';
import { Transcript } from './transcript/transcript.tsx';
import './session.css';

export default function SessionPage() {
  const [projectName, sessionId] = [useName('name'), useName('id')];
  // Another session starts afresh, so that nothing of the last one can show under its name.
  return (
    <Show when={links.session({ projectName: projectName(), sessionId: sessionId() })} keyed>
      {(_) => {
        const session = createSession({ projectName: projectName(), sessionId: sessionId() });
        return (
          <SessionContext.Provider value={session}>
            <SessionScreen />
          </SessionContext.Provider>
        );
      }}
    </Show>
  );
}

function SessionScreen() {
  const { ref, details } = useSession();
  const failure = () => (details.data ? null : details.error);
  const project = () => formatProject({ ...ref, cwd: details.data?.facts?.cwd });

  return (
    <Page
      title={details.data?.title || 'Session'}
      crumbs={[
        { label: 'Sessions', href: '/' },
        { label: project(), href: links.project(ref.projectName) },
      ]}
      description={
        <Show when={!failure()}>
          <SessionFacts />
        </Show>
      }
      actions={
        <Show when={!failure() && details.data?.state !== 'deleted'}>
          <a href={links.download(ref)} download="" class={buttonClass()}>
            <Download size={14} />
            Download JSONL
          </a>
        </Show>
      }
    >
      <Show when={failure()} fallback={<SessionBody />}>
        {(error) => (
          <Panel>
            <ErrorState title="This session could not be opened" error={error()} onRetry={details.refetch} />
          </Panel>
        )}
      </Show>
    </Page>
  );
}

/** The transcript does not wait for the summary, which takes seconds for a large session's first reading. */
function SessionBody() {
  const { details } = useSession();
  const state = () => details.data?.state;
  return (
    <>
      <Show when={details.data?.skippedLines}>
        {(count) => (
          <Notice tone="warn" title={`${plural(count(), 'line')} skipped`}>
            A line that is not a JSON object is left out of the stats and is not handed to evals. The
            transcript shows it where it stands.
          </Notice>
        )}
      </Show>
      <Show when={!details.data || details.data.stats}>
        <div class="max-sm:[&_dd]:first-of-type:text-lg max-sm:[&_dd+dd]:hidden max-sm:[&_dl>div]:basis-24 max-sm:[&_dl>div]:py-2">
          <SessionStats />
        </div>
      </Show>
      <div class="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem] xl:grid-cols-[minmax(0,1fr)_25rem]">
        <Show when={state() !== 'refused'}>
          <ResultPanel />
        </Show>
        <Switch fallback={<Transcript />}>
          <Match when={state() === 'deleted'}>
            <Panel>
              <EmptyState icon={FileX} title="This transcript was deleted">
                Claude Code removes transcripts after 30 days, unless{' '}
                <code class="code">cleanupPeriodDays</code> says otherwise. Its stats and last results are
                kept, and it cannot be graded again.
              </EmptyState>
            </Panel>
          </Match>
          <Match when={state() === 'refused'}>
            <Panel class="col-span-full">
              <EmptyState icon={FileX} title="This session was refused">
                {details.data?.note}
              </EmptyState>
            </Panel>
          </Match>
        </Switch>
      </div>
    </>
  );
}
