import { cacheFileOf, ResultStore, SessionIndex } from '@claudeye/cache';
import { explainCacheFailure, OwnerLock, openDb } from '@claudeye/db';
import { isGraded, type Runtime } from '@claudeye/evals-runtime';
import { Progress, Queue } from '@claudeye/queue';
import { SessionFinder } from '@claudeye/transcripts';
import { Courier } from './alerts/courier.ts';
import { AlertLedger } from './alerts/ledger.ts';
import { watchCache } from './cache-watcher.ts';
import { EngineEvents } from './events.ts';
import { Committer } from './grading/committer.ts';
import { Completion } from './grading/completion.ts';
import { Grader } from './grading/grader.ts';
import { GRADED, type Job } from './grading/grading.ts';
import { History } from './grading/history.ts';
import { Hooks } from './grading/hooks.ts';
import { LocalExecutor } from './grading/local-executor.ts';
import { Digester } from './insights/digest/digester.ts';
import { createInsights } from './insights/insights.ts';
import type { EngineOptions, ScanOptions } from './options.ts';
import { Reader } from './reader/reader.ts';
import { gradeAll, type Selection } from './requests/grade-all.ts';
import { JobLists } from './requests/job-lists.ts';
import { QueueControl } from './requests/queue-control.ts';
import { Requests } from './requests/requests.ts';
import { Scanner } from './scanning/scanner.ts';
import { Sweeper } from './scanning/sweeper.ts';
import { TranscriptBrowser } from './sessions/browser.ts';
import { Catalog } from './sessions/catalog.ts';
import { Indexer } from './sessions/indexer.ts';
import { Surveyor } from './sessions/surveyor.ts';
import { createSuite, type Suite } from './suite.ts';
import { SuiteHost } from './suite-host.ts';
import { within } from './time.ts';
import { Views } from './views/views.ts';

const PRUNE_MS = 60_000;

/** Joins the parts. It takes over `runtime`, and does nothing by itself until `start`. Throws a `CacheError`. */
export function createEngine(runtime: Runtime, options: EngineOptions) {
  const cacheFile = cacheFileOf(options.cacheDir, options.projectsDirs[0]);
  const db = openDb(cacheFile);
  const lock = new OwnerLock(cacheFile);
  const events = new EngineEvents().setMaxListeners(0);
  const host = new SuiteHost(events, runtime, (loaded) => createSuite(db, loaded, options.suiteName));
  const index = new SessionIndex(db);
  const base = {
    db,
    events,
    options,
    index,
    suite: (): Suite => host.current,
    finder: new SessionFinder([...options.projectsDirs]),
    store: new ResultStore(db),
    ledger: new AlertLedger(db, index),
    history: new History(db, options.historyTtlMs),
    queue: new Queue<Job>().setMaxListeners(0),
    progress: new Progress(),
  };
  const { queue, progress, history } = base;
  const { distDir, concurrency } = runtime.options;
  /** Indexing has a process of its own, so that a page never waits behind it. */
  const readers = { indexing: new Reader(distDir, 30_000), browsing: new Reader(distDir, 600_000) };

  const surveyor = new Surveyor(base);
  const indexer = new Indexer({ ...base, reader: readers.indexing });
  const catalog = new Catalog({ ...base, surveyor, indexer });
  const courier = new Courier({ ...base, lock });
  const completion = new Completion({ ...base, courier });
  const grader: Grader = new Grader({
    ...base,
    completion,
    executorOf: (item) => (remote && isGraded(item) ? remote : local),
  });
  const committer = new Committer({ ...base, completion, grader });
  const local = new LocalExecutor({ ...base, grader, committer, concurrency });
  const remote = options.remote?.({ ...base, cacheFile, committer });
  const hooks = new Hooks(base);
  const sweeper = new Sweeper({ ...base, indexer, grader, hooks });
  const scanner = new Scanner({ ...base, surveyor, sweeper, courier });
  const requests = new Requests({ ...base, catalog, indexer, grader, hooks });
  const insights = createInsights(base);
  const lists = new JobLists(base);
  const control = new QueueControl({
    ...base,
    grader,
    surveyor,
    sweeper,
    scanner,
    lists,
    courier,
    remote,
  });

  const digester = new Digester({ ...base, reader: readers.indexing, isBusy: hasQuickWork });

  /** Jobs that wait on a model, or in a paused queue, leave the processor free. Only quick ones are batched. */
  function hasQuickWork(): boolean {
    if (queue.isPaused) return false;
    return queue.size === 0 ? sweeper.isSweeping : local.batchSize(pendingJobs()) > 1;
  }
  function* pendingJobs() {
    for (const { job } of queue.pending()) yield job;
  }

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
    readers,
    get suite(): Suite {
      return host.current;
    },
    sessions: catalog,
    transcripts: new TranscriptBrowser({ ...base, catalog, reader: readers.browsing }),
    results: requests,
    actions: { run: requests.runAction.bind(requests) },
    queue: control,
    alerts: courier,
    remote,
    /** Brings search and cost totals up to date. A server does so by itself. */
    digestAll: digester.catchUp,
    insights,
    views: new Views({ ...base, insights, surveyor, sweeper }),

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
        yield* gradeAll({ ...base, surveyor, sweeper, requests, courier }, selection);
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
      lock.release();
      db.$client.close();
    },
  };
}

export type Engine = ReturnType<typeof createEngine>;
