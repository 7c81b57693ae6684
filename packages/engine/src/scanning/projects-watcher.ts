import { realpathSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { SessionFinder, SessionRef } from '@claudeye/transcripts';
import type { AsyncSubscription, BackendType, Event } from '@parcel/watcher';
import { nameOf } from '../sessions/pinned.ts';

/** Beyond this many sessions at once, one scan is cheaper than a look at each. */
const MAX_SESSIONS_AT_ONCE = 50;
/** Named, since the watcher would otherwise go looking for Watchman. */
const BACKENDS: Partial<Record<NodeJS.Platform, BackendType>> = {
  linux: 'inotify',
  darwin: 'fs-events',
  win32: 'windows',
};

interface Listener {
  onSession(ref: SessionRef): void;
  /** Something changed that only a scan can make sense of. */
  onUnknown(): void;
}

/** Watches directories, not files, so that 20,000 sessions cost a few thousand watches at most. */
export class ProjectsWatcher {
  readonly #watches = new Map<
    string,
    { identity: string; subscription: Promise<AsyncSubscription | undefined> }
  >();

  constructor(
    private readonly dirs: readonly string[],
    private readonly finder: SessionFinder,
    private readonly listener: Listener,
  ) {}

  /** Watches each directory that has appeared or been replaced. Resolves with whether there was one. */
  async refresh(): Promise<boolean> {
    const started = this.dirs.flatMap((dir) => {
      const identity = identityOf(dir);
      const before = this.#watches.get(dir);
      if (!identity || before?.identity === identity) return [];
      const subscription = stop(before?.subscription).then(() => this.#subscribe(dir));
      this.#watches.set(dir, { identity, subscription });
      return subscription;
    });
    return (await Promise.all(started)).some(Boolean);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#watches.values()].map(({ subscription }) => stop(subscription)));
  }

  /** Undefined if the system has no watch to give. Periodic scans then find the changes. */
  async #subscribe(dir: string): Promise<AsyncSubscription | undefined> {
    try {
      const { default: watcher } = await import('@parcel/watcher');
      const realDir = realpathSync(dir);
      const onEvents = (error: Error | null, events: Event[]) => {
        if (error) return this.listener.onUnknown();
        this.#report(
          dir,
          events.map(({ type, path }) => ({ type, path: join(dir, relative(realDir, path)) })),
        );
      };
      return await watcher.subscribe(realDir, onEvents, { backend: BACKENDS[process.platform] });
    } catch {
      return undefined;
    }
  }

  #report(dir: string, events: Event[]): void {
    const refs = new Map<string, SessionRef>();
    let needsScan = false;
    for (const { type, path } of events) {
      const watch = this.#watches.get(dir);
      if (watch && relative(dir, path) === '' && type === 'delete') watch.identity = '';
      const ref = this.finder.refOf(path);
      if (ref) refs.set(nameOf(ref), ref);
      // A folder can arrive or leave with sessions in it, and no event for any of them.
      else if (type === 'delete' || (type === 'create' && isFolder(path))) needsScan = true;
    }
    if (needsScan || refs.size > MAX_SESSIONS_AT_ONCE) this.listener.onUnknown();
    if (refs.size <= MAX_SESSIONS_AT_ONCE) for (const ref of refs.values()) this.listener.onSession(ref);
  }
}

const stop = async (subscription?: Promise<AsyncSubscription | undefined>) =>
  (await subscription)?.unsubscribe().catch(() => {});

function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

const isFolder = (path: string) => statOf(path)?.isDirectory() ?? false;

function identityOf(dir: string): string | undefined {
  const stat = statOf(dir);
  return stat && `${stat.dev} ${stat.ino} ${stat.birthtimeMs}`;
}
