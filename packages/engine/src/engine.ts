import { explainCacheFailure } from '@claudeye/db';
import type { Runtime } from '@claudeye/evals-runtime';
import { assemble } from './assemble.ts';
import { watchCache } from './cache-watcher.ts';
import { GRADED } from './grading/grading.ts';
import type { EngineOptions, ScanOptions } from './options.ts';
import { gradeAll, type Selection } from './requests/grade-all.ts';
import type { Suite } from './suite.ts';
import { within } from './time.ts';

const PRUNE_MS = 60_000;

/** What the apps use. It takes over `runtime`, and does nothing by itself until `start`. Throws a `CacheError`. */
export function createEngine(runtime: Runtime, options: EngineOptions) {
  const parts = assemble(runtime, options);
  const { db, cacheFile, events, host, queue, progress, history, readers, remote } = parts;
  const { courier, grader, sweeper, scanner, requests, digester } = parts;

  queue.on('change', () => {
    if (queue.size > 0) progress.begin();
    else if (!sweeper.isSweeping) progress.rest();
    events.emit('progress');
  });
  grader.on('ended', ({ session, group }, ending) => {
    if (group === GRADED && ending !== 'stopped') scanner.revisit(session);
  });

  function startOver(): void {
    const hadBacklog = [...queue.pending()].some(
      ({ job, priority }) => priority === 'low' && job.grading.group === GRADED,
    );
    // An action that has begun is left to finish, since nothing may run it again.
    grader.endAll(
      'superseded',
      ({ hasStarted, jobs }) => hasStarted && [...jobs.values()][0]?.item.kind === 'actions',
    );
    scanner.restart(hadBacklog);
    events.emit('change', { what: 'results' });
    events.emit('progress');
  }
  host.onReplaced = () => {
    startOver();
    events.emit('reload');
  };

  const reportCacheFailure = (error: unknown) =>
    events.report('cache', explainCacheFailure(error, cacheFile));
  function prune(): void {
    try {
      history.prune();
      courier.prune();
    } catch (error) {
      reportCacheFailure(error);
    }
  }
  const stops: (() => unknown)[] = [];

  return {
    db,
    options,
    events,
    get suite(): Suite {
      return host.current;
    },
    sessions: parts.catalog,
    transcripts: parts.browser,
    results: requests,
    actions: { run: requests.runAction.bind(requests) },
    queue: parts.control,
    alerts: courier,
    remote,
    /** Brings search and cost totals up to date. A server does so by itself. */
    digestAll: digester.catchUp,
    insights: parts.insights,
    views: parts.views,

    /** Starts a server's background work. Resolves with the number of transcripts that it found. */
    start(scanOptions: ScanOptions, serverUrl: string): Promise<number> {
      courier.serverUrl = serverUrl;
      host.watch();
      remote?.start(serverUrl);
      const pruning = setInterval(prune, PRUNE_MS);
      const onForeignWrite = (wasCleared: boolean) =>
        wasCleared ? startOver() : events.emit('change', { what: 'results' });
      stops.push(() => clearInterval(pruning), watchCache(db, onForeignWrite, reportCacheFailure));
      stops.push(digester.follow());
      return scanner.start(scanOptions);
    },

    async *gradeAll(selection: Selection) {
      prune();
      try {
        yield* gradeAll(parts, selection);
      } catch (error) {
        throw explainCacheFailure(error, cacheFile);
      }
    },

    /** Jobs in progress store nothing. Alerts in progress get `graceMs` to finish. */
    async close(graceMs: number): Promise<void> {
      for (const stop of stops) stop();
      courier.stop();
      grader.close();
      const closing = [
        scanner.close(),
        host.close(graceMs),
        remote?.close(),
        readers.indexing.close(),
        readers.browsing.close(),
      ];
      await within(graceMs, Promise.all(closing));
      courier.close();
      parts.lock.release();
      db.$client.close();
    },
  };
}

export type Engine = ReturnType<typeof createEngine>;
