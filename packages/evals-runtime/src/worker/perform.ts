import { createHash } from 'node:crypto';
import type { ConditionFunction, MaybePromise } from '../api.ts';
import type { RegisteredItem, Registry } from '../app/registry.ts';
import { failure, type Returned, type Task } from '../task.ts';
import { type Attempt, after } from './attempt.ts';
import { addInputs, createContext } from './context.ts';
import { acceptReturn, acceptRows } from './returns.ts';
import type { OpenSession } from './transcript-shelf.ts';

export type Perform = (
  task: Task,
  session: OpenSession | undefined,
  attempt: Attempt,
) => MaybePromise<Returned>;

const answer = (yes: unknown): Returned => ({ outcome: yes ? 'pass' : 'fail' });

function present<T>(value: T | undefined): T {
  if (value === undefined)
    throw new Error('The evals file registered something else when it was loaded again.');
  return value;
}

/** Turns tasks into calls of the user's functions. A task whose functions are synchronous stays so. */
export function createPerformer(registry: Registry): Perform {
  const items = [...registry.items.values()];
  const codeHashes: string[] = [];

  function runItem(
    item: RegisteredItem,
    task: Task & { type: 'item' },
    session: OpenSession,
    attempt: Attempt,
  ) {
    const context = () => createContext(session, task.source, attempt);
    const gate = (
      condition: ConditionFunction | undefined,
      message: string,
      next: () => MaybePromise<Returned>,
    ) =>
      condition
        ? after(
            condition(context()),
            (isMet): MaybePromise<Returned> => (isMet ? next() : { outcome: 'skipped', message }),
          )
        : next();
    const { fn, spec } = item;
    return gate(registry.condition, 'The global condition is not met.', () =>
      gate(item.condition, 'Its condition is not met.', () => {
        const given = task.inputs ? addInputs(context(), task.inputs, attempt) : context();
        return after(fn(given as never), acceptReturn[spec.kind]);
      }),
    );
  }

  return (task, session, attempt) => {
    switch (task.type) {
      case 'item':
        return runItem(present(items[task.item]), task, present(session), attempt);
      case 'reduce': {
        const sessions = task.sessions.map(([projectName, sessionId, values]) => ({
          projectName,
          sessionId,
          values,
        }));
        return after(present(items[task.item]?.reduce)(sessions), acceptRows);
      }
      case 'alert': {
        const fn = registry.alerts.get(task.name)?.fn;
        if (!fn) return failure('The evals file no longer has this alert.');
        const context = Object.assign(JSON.parse(task.payload), { deliveryId: task.deliveryId });
        return after(fn(context), () => ({ outcome: 'done' }));
      }
      case 'cacheInvalidation': {
        const { fn } = present(registry.cacheInvalidation);
        const itemCodeHash = codeHashes[task.item] ?? sha256(present(items[task.item]).fn.toString());
        codeHashes[task.item] = itemCodeHash;
        return after(fn({ ...task.context, itemCodeHash }), answer);
      }
      case 'queueCondition': {
        const { fn } = present(registry.queueCondition);
        return after(fn(createContext(present(session), 'session', attempt)), answer);
      }
    }
  };
}

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
