import { For } from 'solid-js';
import { ErrorDetail } from '../components/error-detail.tsx';
import { Notice } from '../components/notice.tsx';
import type { QueueStatus } from '../screens/queue/status.ts';

type Problem = QueueStatus['problems'][number];

const TITLES: Record<Problem['kind'], string> = {
  'evals-file': 'The evals file does not load. Its last good version is still running.',
  projects: 'Some transcripts cannot be read.',
  cache: 'The cache has a problem.',
  queueCondition: 'The queueCondition hook threw.',
  cacheInvalidation: 'The cacheInvalidation hook threw.',
  remote: 'Remote workers have a problem.',
};

/** Stands above every screen for as long as something is wrong. */
export function Problems(props: { problems: readonly Problem[] }) {
  return (
    <div class="mx-auto grid max-w-360 gap-2 px-3 pt-4 empty:hidden sm:px-6">
      <For each={props.problems}>
        {(problem) => (
          <Notice tone="warn" title={TITLES[problem.kind]}>
            <ErrorDetail message={problem.message} stack={problem.stack} />
          </Notice>
        )}
      </For>
    </div>
  );
}
