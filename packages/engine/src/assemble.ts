import { cacheFileOf, ResultStore, SessionIndex } from '@claudeye/cache';
import { OwnerLock, openDb } from '@claudeye/db';
import { isGraded, type Runtime } from '@claudeye/evals-runtime';
import { Progress, Queue } from '@claudeye/queue';
import { SessionFinder } from '@claudeye/transcripts';
import { Courier } from './alerts/courier.ts';
import { AlertLedger } from './alerts/ledger.ts';
import { EngineEvents } from './events.ts';
import { Committer } from './grading/committer.ts';
import { Completion } from './grading/completion.ts';
import { Grader } from './grading/grader.ts';
import type { Job } from './grading/grading.ts';
import { History } from './grading/history.ts';
import { Hooks } from './grading/hooks.ts';
import { LocalExecutor } from './grading/local-executor.ts';
import { Digester } from './insights/digest/digester.ts';
import { createInsights } from './insights/insights.ts';
import type { EngineOptions } from './options.ts';
import { Reader } from './reader/reader.ts';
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
import { Views } from './views/views.ts';

/** Builds every part of the engine, and hands each the others that it needs. Throws a `CacheError`. */
export function assemble(runtime: Runtime, options: EngineOptions) {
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
  const { queue } = base;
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

  return {
    ...base,
    ...{ cacheFile, lock, host, readers, surveyor, catalog, courier, grader, remote },
    ...{ sweeper, scanner, requests, control, insights, digester },
    browser: new TranscriptBrowser({ ...base, catalog, reader: readers.browsing }),
    views: new Views({ ...base, insights, surveyor, sweeper }),
  };
}
