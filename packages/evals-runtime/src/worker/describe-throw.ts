import { inspect, types } from 'node:util';
import { userStack } from '../loader/user-stack.ts';
import { failure, type Returned } from '../task.ts';
import { MalformedError } from './returns.ts';

const MAX_CHARACTERS = 10_000;
const FROZEN = /read.only property|object is not extensible|Cannot (delete|redefine) property/;
const FROZEN_ADVICE =
  'Entries are frozen, since items share them: change a copy, such as structuredClone(entry).';

const cut = (text: string) => (text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS)}…` : text);

export function describeThrow(thrown: unknown): Returned {
  if (thrown instanceof MalformedError) return failure(thrown.message);
  if (!types.isNativeError(thrown) && !(thrown instanceof Error)) {
    return failure(cut(typeof thrown === 'string' && thrown ? thrown : `It threw ${inspect(thrown)}`));
  }
  let message = String(thrown.message) || thrown.name;
  // "fetch failed" says nothing without its cause.
  if (thrown.cause instanceof Error) message += ` (${thrown.cause.message})`;
  if (thrown instanceof TypeError && FROZEN.test(message)) message += `. ${FROZEN_ADVICE}`;
  const stack = userStack(thrown);
  return failure(cut(message), stack && /\n\s+at /.test(stack) ? cut(stack) : undefined);
}
