/** Synchronous work that says where it can be interrupted. */
export type Steps<Result> = Generator<undefined, Result>;

export function atOnce<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export async function withPauses<Result>(steps: Steps<Result>, pause: () => unknown): Promise<Result> {
  let step = steps.next();
  for (; !step.done; step = steps.next()) await pause();
  return step.value;
}
