import { EventEmitter } from 'node:events';
import type { SessionRef } from '@claudeye/transcripts';
import { messageOf } from './errors.ts';

/** Without a session, anything may have changed. */
export interface Change {
  readonly session?: SessionRef;
  /** `digest`: what search finds of it, and its part in cost totals. */
  readonly what: 'transcript' | 'results' | 'digest';
}

/** Something that is wrong now, and that the user should hear of. */
export interface Problem {
  readonly kind: 'evals-file' | 'projects' | 'cache' | 'queueCondition' | 'cacheInvalidation' | 'remote';
  readonly message: string;
  readonly stack?: string;
}

/** What the engine tells whoever shows it. `progress` and `change` come in bursts. */
export class EngineEvents extends EventEmitter<{
  progress: [];
  change: [Change];
  problem: [Problem];
  reload: [];
  alertFailed: [{ alert: string; session: SessionRef; message: string }];
}> {
  readonly #problems = new Map<Problem['kind'], Problem>();

  get problems(): Problem[] {
    return [...this.#problems.values()];
  }

  changed({ projectName, sessionId }: SessionRef, what: Change['what']): void {
    this.emit('change', { session: { projectName, sessionId }, what });
  }

  /** Emits `problem`, unless the same one already stands. */
  report(kind: Problem['kind'], error: unknown, stack?: string): void {
    const problem = { kind, message: messageOf(error), stack };
    if (this.#problems.get(kind)?.message === problem.message) return;
    this.#problems.set(kind, problem);
    this.emit('problem', problem);
    this.emit('progress');
  }

  resolve(kind: Problem['kind']): void {
    if (this.#problems.delete(kind)) this.emit('progress');
  }
}
