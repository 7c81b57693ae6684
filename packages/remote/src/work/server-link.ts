import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { User } from '@claudeye/evals-runtime';
import { z } from 'zod';
import { type Hello, type Notice, notice } from '../protocol.ts';
import { RemoteError, reasonOf } from '../remote-error.ts';

const refusal = z.object({ error: z.object({ message: z.string() }) });

/** The server cannot be reached, or has refused. `status` is that of its answer, if it gave one. */
export class ServerError extends RemoteError {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** The server, as a remote worker calls it. */
export class ServerLink {
  readonly url: string;
  readonly #headers: Record<string, string>;

  constructor(text: string, user: User | undefined) {
    const url = URL.parse(text);
    if (!url || !/^https?:$/.test(url.protocol) || text.includes('@')) {
      throw new RemoteError(
        '--server takes an address such as http://host:8020. A login goes in --auth-user.',
      );
    }
    this.url = url.origin + url.pathname.replace(/\/$/, '');
    const login = user && Buffer.from(`${user.username}:${user.password}`).toString('base64');
    this.#headers = login ? { authorization: `Basic ${login}` } : {};
  }

  /** The server's notices, until it wants a new hello. */
  async *attend(hello: Hello, signal: AbortSignal): AsyncGenerator<Notice> {
    const input = await this.#request('attend', { method: 'POST', body: JSON.stringify(hello), signal });
    try {
      for await (const line of createInterface({ input })) yield notice.parse(JSON.parse(line));
    } catch (error) {
      const isGarbled = error instanceof SyntaxError || error instanceof z.ZodError;
      throw this.#failure(isGarbled ? 'It is not this version of Claudeye.' : 'The connection was lost.');
    } finally {
      // Aborting the request fails the stream, when nothing reads it any more.
      input.on('error', () => {}).destroy();
    }
  }

  pinnedFile(contentHash: string, position: number, signal: AbortSignal): Promise<Readable> {
    return this.#request(`pinned/${contentHash}/${position}`, { signal });
  }

  async #request(path: string, init: RequestInit): Promise<Readable> {
    const response = await fetch(`${this.url}/workers/${path}`, { ...init, headers: this.#headers }).catch(
      (error) => {
        throw this.#failure(`${reasonOf(error)}.`);
      },
    );
    if (response.ok && response.body) return Readable.fromWeb(response.body);
    const { status } = response;
    const said = refusal.safeParse(await response.json().catch(() => undefined)).data?.error.message;
    const reason = status === 401 ? 'The login is wrong or missing. Pass it with --auth-user.' : said;
    throw this.#failure(reason ?? `It answered with status ${status}.`, status);
  }

  #failure(reason: string, status?: number): ServerError {
    return new ServerError(`Cannot use the server at ${this.url}: ${reason}`, status);
  }
}
