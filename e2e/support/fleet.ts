import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import type { Command, Sandbox } from './sandbox.ts';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A `redis-server` on loopback that keeps nothing on disk, and the workers that use it. All end with the sandbox. */
export class Fleet {
  /** With characters that a URL must escape. */
  password = 'open/sesame@7';
  /** The workers' temporary folder. */
  scratch: string;
  #redis: Command;

  static async start(box: Sandbox): Promise<Fleet> {
    const fleet = new Fleet(box, await freePort());
    await fleet.startRedis();
    return fleet;
  }

  constructor(
    readonly box: Sandbox,
    readonly port: number,
  ) {
    this.scratch = join(box.dir, 'worker-tmp');
    mkdirSync(this.scratch, { recursive: true });
  }

  get url(): string {
    return `redis://:${encodeURIComponent(this.password)}@127.0.0.1:${this.port}`;
  }

  async startRedis(...extra: string[]): Promise<void> {
    const settings = { bind: '127.0.0.1', port: String(this.port), save: '', requirepass: this.password };
    const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
    this.#redis = this.box.spawn('redis-server', [...args, ...extra]);
    await this.#redis.printed(/Ready to accept connections/);
  }

  killRedis() {
    return this.#redis.stop('SIGKILL');
  }

  /** Sends one command to Redis, and returns its raw reply. */
  async ask(command: string): Promise<string> {
    const socket = connect(this.port, '127.0.0.1');
    socket.write(`AUTH ${this.password}\r\n${command}\r\nQUIT\r\n`);
    return Buffer.concat(await socket.toArray()).toString();
  }

  /** Resolves with a function that gives every command that Redis has received since. */
  async monitor(): Promise<() => string> {
    const socket = connect(this.port, '127.0.0.1').on('error', () => {});
    let heard = '';
    socket.on('data', (bytes) => (heard += bytes)).write(`AUTH ${this.password}\r\nMONITOR\r\n`);
    while (!heard.startsWith('+OK\r\n+OK')) await once(socket, 'data');
    return () => heard;
  }

  /** Copies the evals file, as it is now, to where a worker has it. */
  deploy(name = 'elsewhere'): string {
    return this.box.write(`${name}/deployed.mjs`, readFileSync(this.box.evalsFile, 'utf8'));
  }

  /** Starts a worker on a copy of the evals file. Its evals find its name in `process.env.WORKER`. */
  spawnWorker(server: { url: string }, args: string[] = [], name = 'elsewhere'): Command {
    const flags = ['--redis', this.url, '--server', server.url, '--evals', this.deploy(name)];
    return this.box.start(['worker', ...flags, ...args], { TMPDIR: this.scratch, WORKER: name });
  }

  /** The same, once it takes jobs. */
  async worker(...args: Parameters<Fleet['spawnWorker']>): Promise<Command> {
    const worker = this.spawnWorker(...args);
    await worker.printed(/is taking jobs/);
    return worker;
  }
}
