import { spawn } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SessionBuilder } from '@claudeye/demo';
import { createClient } from '../../dist/client.js';

export const BIN = fileURLToPath(new URL('../../bin/claudeye.js', import.meta.url));

/** What every evals file of a test starts with. `log` records a value for `Sandbox.logged`; `gate` waits for `open`. */
const PRELUDE = `import { appendFileSync, existsSync } from 'node:fs'; import { createApp } from 'claudeye';
const log = (value) => appendFileSync(process.env.TEST_DIR + '/log.jsonl', JSON.stringify(value) + '\\n');
const gate = async (name) => { while (!existsSync(process.env.TEST_DIR + '/gate-' + name)) await new Promise((r) => setTimeout(r, 10)); };
const app = createApp();
`;

/** A running command. */
export class Command {
  stdout = '';
  stderr = '';
  child;
  exited: Promise<number | null>;

  constructor(file: string, args: string[], options) {
    this.child = spawn(file, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const name of ['stdout', 'stderr']) {
      this.child[name].setEncoding('utf8').on('data', (text) => {
        this[name] += text;
        this.child.emit('output');
      });
    }
    this.exited = new Promise((resolve) => this.child.on('close', resolve));
  }

  /** Resolves when it has printed a match, and rejects if it ends first. */
  printed(pattern: RegExp): Promise<RegExpMatchArray> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const match = `${this.stdout}\n${this.stderr}`.match(pattern);
        if (!match) return;
        this.child.off('output', look);
        resolve(match);
      };
      this.child.on('output', look);
      look();
      this.exited.then(() =>
        reject(new Error(`It ended without printing ${pattern}:\n${this.stdout}${this.stderr}`)),
      );
    });
  }

  stop(signal = 'SIGINT') {
    this.child.kill(signal);
    return this.exited;
  }
}

/** A scratch home with a projects directory, a cache and an evals file, and the built product to run on them. */
export class Sandbox {
  dir = realpathSync(mkdtempSync(join(tmpdir(), 'claudeye-test-')));
  projects = join(this.dir, 'projects');
  cache = join(this.dir, 'cache');
  evalsFile: string | undefined;
  /** Added to the environment of every command. */
  env: Record<string, string> = {};
  /** A program that `claudeye` is started through. */
  wrapper: string[] = [];
  #commands: Command[] = [];
  #sessions = 0;

  constructor() {
    mkdirSync(this.projects);
  }

  write(name: string, text: string): string {
    const path = join(this.dir, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  /** Writes the evals file, which later commands then use. `app`, `log` and `gate` are in scope; `body` starts on line 5. */
  evals(body: string): string {
    this.evalsFile = this.write('evals.mjs', PRELUDE + body);
    return this.evalsFile;
  }

  /** Writes a session, each a day newer than the last. `ref` names it to the API; `grow` appends a turn. */
  session(
    sessionId: string,
    build = (session) => session.prompt(`Work on ${sessionId}`).reply('Done.'),
    options = {},
  ) {
    const startedAt = new Date(Date.UTC(2026, 5, ++this.#sessions));
    const builder = new SessionBuilder({
      projectName: 'app',
      cwd: '/work/app',
      sessionId,
      startedAt,
      ...options,
    });
    build(builder);
    const { projectName, path } = builder.write(this.projects);
    const grow = (text = 'And more') => builder.prompt(text).reply('Done.').write(this.projects);
    return { ref: { projectName, sessionId }, path, builder, grow };
  }

  logged() {
    const file = join(this.dir, 'log.jsonl');
    const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
    return lines.map((line) => JSON.parse(line));
  }

  /** What was logged since this was last called. */
  takeLog() {
    const taken = this.logged().slice(this.#taken);
    this.#taken += taken.length;
    return taken;
  }

  #taken = 0;

  open(gate: string): void {
    appendFileSync(join(this.dir, `gate-${gate}`), '');
  }

  /** Any program, in an environment that cannot see this machine's own transcripts or cache. */
  spawn(file: string, args: string[], env = {}): Command {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(CLAUDE|XDG_|FORCE_COLOR)/.test(name),
    );
    const home = { HOME: this.dir, USERPROFILE: this.dir, TEST_DIR: this.dir };
    const command = new Command(file, args, {
      cwd: this.dir,
      env: { ...Object.fromEntries(inherited), ...home, ...this.env, ...env },
    });
    this.#commands.push(command);
    return command;
  }

  /** `claudeye` with exactly these arguments. */
  start(args: string[], env = {}): Command {
    const [file, ...rest] = [...this.wrapper, process.execPath, BIN, ...args];
    return this.spawn(file, rest, env);
  }

  /** Makes later commands subject to file permissions, which root is not. */
  obeyPermissions(): void {
    if (process.getuid?.() === 0) this.wrapper = ['setpriv', '--bounding-set=-dac_override,-dac_read_search'];
  }

  async cli(args: string[], env = {}) {
    const command = this.start(args, env);
    return { code: await command.exited, stdout: command.stdout, stderr: command.stderr };
  }

  /** The flags that point a command at this sandbox. */
  get flags(): string[] {
    return [
      '-p',
      this.projects,
      '--cache-path',
      this.cache,
      ...(this.evalsFile ? ['--evals', this.evalsFile] : []),
    ];
  }

  /** `claudeye run`. `rows` are its JSONL report, and `results` all their results, each with its `sessionId`. */
  async run(...args: string[]) {
    const ran = await this.cli(['run', ...this.flags, '--format', 'jsonl', ...args]);
    const rows = ran.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
    const results = rows.flatMap(({ sessionId, evalSummary, enrichSummary }) =>
      [...(evalSummary?.results ?? []), ...(enrichSummary?.results ?? [])].map((result) => ({
        sessionId,
        ...result,
      })),
    );
    return { ...ran, rows, results };
  }

  /** Starts the server on a free port, unless `args` name one, and waits until it listens. */
  async serve(...args: string[]) {
    const command = this.start([...this.flags, '--port', '0', '--no-open', ...args]);
    const [, url, port] = await command.printed(/listening on (http:\S+:(\d+))[\s\S]*Cache/);
    const client = createClient({ url });
    /** Resolves with the first status of the queue that `isIt` accepts. */
    const until = (isIt) =>
      new Promise((resolve, reject) => {
        const subscription = client.queue.onProgress.subscribe(undefined, {
          onData(status) {
            if (!isIt(status)) return;
            subscription.unsubscribe();
            resolve(status);
          },
          onError: reject,
        });
      });
    /** Resolves when no scan, job or delivery is outstanding. */
    const idle = async () => {
      const isIdle = (status) =>
        !status.scanner.isScanning && status.pending + status.processing + status.pendingAlerts === 0;
      // A subscription may open with a status that is a moment old.
      while (!isIdle(await client.queue.status.query())) await until(isIdle);
    };
    return Object.assign(command, { url, port: Number(port), client, until, idle });
  }

  async dispose(): Promise<void> {
    for (const { child } of this.#commands) child.kill('SIGKILL');
    await Promise.all(this.#commands.map(({ exited }) => exited));
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 3 });
  }
}
