import { once } from 'node:events';
import { Redis } from 'ioredis';
import { RemoteError, reasonOf } from './remote-error.ts';

const CONNECT_TIMEOUT_MS = 10_000;
const RECONNECT_MS = 500;

/** A connection to Redis that comes back by itself whenever it is lost. */
export class RedisLink {
  readonly client: Redis;
  readonly #host: string;

  /** Throws a `RemoteError` unless the first attempt works. */
  static async open(text: string): Promise<RedisLink> {
    const link = new RedisLink(parseUrl(text));
    const timeout = AbortSignal.timeout(CONNECT_TIMEOUT_MS);
    try {
      // This rejects on any error, such as a database that does not exist, which ioredis would go on from.
      await once(link.client, 'ready', { signal: timeout });
      return link;
    } catch (error) {
      link.client.disconnect();
      throw new RemoteError(link.explain(timeout.aborted ? 'it does not answer' : error));
    }
  }

  private constructor(url: URL) {
    this.#host = url.host;
    // BullMQ wants commands to wait for a lost connection.
    this.client = new Redis(url.href, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
    // A lost connection shows as `close`, and a refused command as its rejection.
    this.client.on('error', () => {});
  }

  get isReady(): boolean {
    return this.client.status === 'ready';
  }

  /** Redis quotes the arguments of a command that it does not know, and those can be the login. */
  explain(error: unknown): string {
    const reason = reasonOf(error).replace(/, with args beginning with:.*/s, '');
    const advice = /NOAUTH|WRONGPASS/.test(reason) ? 'the password is wrong or missing' : reason;
    return `Cannot use Redis at ${this.#host}: ${advice.replace(/\.$/, '')}.`;
  }
}

/** An unescaped `/`, `?` or `#` in a password would put the rest of it where messages show it. */
function parseUrl(text: string): URL {
  const url = URL.parse(text);
  const isValid =
    url?.hostname &&
    /^rediss?:$/.test(url.protocol) &&
    /^(\/\d*)?$/.test(url.pathname + url.search + url.hash) &&
    isDecodable(url.username + url.password);
  if (isValid) return url;
  throw new RemoteError(
    '--redis takes redis://[user:password@]host[:port][/database], or rediss:// for TLS. Percent-encode the password.',
  );
}

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}
