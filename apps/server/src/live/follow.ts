import { loginRequired } from '../access/login.ts';
import type { Context } from '../trpc.ts';
import type { Topics, Update } from './feed.ts';

/** The updates of a subscription, for as long as its login holds. */
export async function* follow(
  { ctx, signal }: { ctx: Context; signal: AbortSignal | undefined },
  topics: Topics,
): AsyncGenerator<Update, void> {
  for await (const update of ctx.feed.subscribe(topics, signal)) {
    if (!ctx.pass.isValid()) throw loginRequired();
    yield update;
  }
}
