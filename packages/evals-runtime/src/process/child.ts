import { type ChildProcess, fork, spawn } from 'node:child_process';
import { type BirpcReturn, createBirpc } from 'birpc';

const IS_POSIX = process.platform !== 'win32';

/** A call failed because its process ended. The message says how. */
export class ChildExitError extends Error {}

export interface ChildOptions<Events> {
  readonly script: string;
  /** Where its standard output goes. */
  readonly stdout: 'inherit' | 'stderr' | 'ignore';
  /** What it may call here. */
  readonly events: Events;
  /** Called on every message from it. */
  readonly onHeard?: () => void;
}

/** A Node process that answers calls. Neither it nor anything that it starts outlives this process. */
export class Child<Api extends object, Events extends object = object> {
  readonly api: BirpcReturn<Api, Events>;
  readonly exited: Promise<void>;
  readonly #process: ChildProcess;
  #isAlive = true;

  constructor({ script, stdout, events, onHeard }: ChildOptions<Events>) {
    const child = fork(script, [], {
      // Its own process group, so that one signal reaches its children and Ctrl-C reaches us alone.
      // On Windows it stays attached, which puts it in a job object that ends with this process.
      detached: IS_POSIX,
      execArgv: [],
      stdio: ['ignore', stdout === 'stderr' ? 2 : stdout, stdout === 'ignore' ? 'ignore' : 2, 'ipc'],
    });
    this.#process = child;
    const reaper = IS_POSIX && child.pid ? startReaper(child.pid) : undefined;
    this.api = createBirpc<Api, Events>(events, {
      // A failed send means that the process is ending, which `exit` reports.
      post: (rpc) => child.send({ rpc }, () => {}),
      on: (receive) =>
        child.on('message', (message: { rpc?: unknown } | null) => {
          if (!message?.rpc) return;
          onHeard?.();
          receive(message.rpc);
        }),
      timeout: -1,
    });
    this.exited = new Promise((resolve) => {
      const end = (how: string) => {
        this.#isAlive = false;
        reaper?.stdin.destroy();
        this.api.$close(new ChildExitError(how));
        resolve();
      };
      child.on('error', (error) => end(`could not start (${error.message})`));
      // After a turn, so that its last messages are read first.
      child.on('exit', (code, signal) => setImmediate(end, describeExit(code, signal)));
    });
  }

  get isAlive(): boolean {
    return this.#isAlive;
  }

  kill(): Promise<void> {
    const { pid } = this.#process;
    if (this.#isAlive && pid) {
      if (IS_POSIX) this.#process.kill('SIGKILL');
      else
        spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' }).on('error', () =>
          this.#process.kill(),
        );
    }
    return this.exited;
  }
}

/**
 * A busy child cannot notice that its parent is gone, so a shell waits on a pipe from this process and
 * kills the child's group when the pipe closes: because we close it, or because we were killed.
 */
function startReaper(group: number) {
  const reaper = spawn('/bin/sh', ['-c', `read _; kill -s KILL -- -${group}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  reaper.unref();
  // Without a shell, an idle child still ends when its channel closes.
  return reaper.on('error', () => {});
}

function describeExit(code: number | null, signal: NodeJS.Signals | null): string {
  if (signal === 'SIGABRT' || signal === 'SIGTRAP' || code === 134) return 'ran out of memory or aborted';
  return signal ? `was killed by ${signal}` : `exited with code ${code}`;
}
