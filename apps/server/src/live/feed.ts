import type { Change, Engine, QueueStatus, SessionRef } from '@claudeye/engine';
import { ChangeSet, type SessionChanges } from './change-set.ts';
import { throttle } from './throttle.ts';

export interface Topics {
  queue?: boolean;
  changes?: boolean;
  /** Narrows `changes` to one session. */
  session?: SessionRef;
}

/** Holds the topics that have news. */
export interface Update {
  queue?: QueueStatus;
  changes?: SessionChanges;
}

/** What a subscriber is owed. It is a flag and a bounded set, however long the client stalls. */
interface Subscriber {
  topics: Topics;
  owesStatus: boolean;
  changes: ChangeSet;
  wake(): void;
}

const MAX_SESSIONS_PER_EVENT = 50;
const REST_AFTER_ONE_SESSION_MS = 100;
const REST_MS = 300;
/** A large audience hears less often, so that writing to it takes a small, fixed share of the time. */
const REST_PER_SUBSCRIBER_MS = 10;

/** Turns the engine's many events into few, once for all subscribers. With none, it does nothing. */
export class Feed {
  readonly #subscribers = new Set<Subscriber>();
  readonly #changes = new ChangeSet();
  #status: QueueStatus | undefined;

  constructor(private readonly engine: Engine) {}

  /** Opens with the current state, which is all that a client needs after a lost connection. */
  async *subscribe(topics: Topics, signal?: AbortSignal): AsyncGenerator<Update, void> {
    const subscriber: Subscriber = {
      topics,
      owesStatus: topics.queue === true,
      changes: new ChangeSet(MAX_SESSIONS_PER_EVENT),
      wake: () => {},
    };
    if (topics.changes) subscriber.changes.addAll();

    // Leaves on the signal itself, since no one resumes the generator of a stalled client.
    const leave = () => this.#remove(subscriber);
    signal?.addEventListener('abort', leave);
    this.#add(subscriber);
    try {
      while (!signal?.aborted) {
        if (subscriber.owesStatus || subscriber.changes.size > 0) yield this.#takeUpdate(subscriber);
        else await new Promise<void>((resolve) => Object.assign(subscriber, { wake: resolve }));
      }
    } finally {
      leave();
    }
  }

  #add(subscriber: Subscriber): void {
    if (this.#subscribers.size === 0) {
      this.engine.events.on('progress', this.#onProgress).on('change', this.#onChange);
    }
    this.#subscribers.add(subscriber);
    this.#status = undefined;
  }

  #remove(subscriber: Subscriber): void {
    this.#subscribers.delete(subscriber);
    subscriber.wake();
    if (this.#subscribers.size === 0) {
      this.engine.events.off('progress', this.#onProgress).off('change', this.#onChange);
    }
  }

  #takeUpdate(subscriber: Subscriber): Update {
    const update: Update = {};
    if (subscriber.owesStatus) {
      this.#status ??= this.engine.queue.status();
      update.queue = this.#status;
      subscriber.owesStatus = false;
    }
    if (subscriber.changes.size > 0) update.changes = subscriber.changes.take();
    return update;
  }

  readonly #onProgress = throttle(() => {
    this.#status = undefined;
    const audience = [...this.#subscribers].filter(({ topics }) => topics.queue);
    for (const subscriber of audience) subscriber.owesStatus = true;
    return wakeAndRest(audience, REST_MS);
  });

  readonly #onChange = ({ session, what }: Change) => {
    if (session)
      this.#changes.add({ ...session, transcript: what === 'transcript', results: what === 'results' });
    else this.#changes.addAll();
    this.#sendChanges();
  };

  readonly #sendChanges = throttle(() => {
    const audience: Subscriber[] = [];
    for (const subscriber of this.#subscribers) {
      const { topics, changes } = subscriber;
      if (topics.changes && changes.merge(this.#changes, topics.session)) audience.push(subscriber);
    }
    const { sessions } = this.#changes.take();
    return wakeAndRest(audience, sessions.length === 1 ? REST_AFTER_ONE_SESSION_MS : REST_MS);
  });
}

function wakeAndRest(audience: Subscriber[], restMs: number): number {
  for (const subscriber of audience) subscriber.wake();
  return Math.max(restMs, audience.length * REST_PER_SUBSCRIBER_MS);
}
