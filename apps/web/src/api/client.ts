import type { AppRouter } from '@claudeye/server';
import { createTRPCClient, httpLink, httpSubscriptionLink, splitLink } from '@trpc/client';
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import { links } from '../lib/links.ts';

type Inputs = inferRouterInputs<AppRouter>;
type Outputs = inferRouterOutputs<AppRouter>;

/** A procedure by name, such as `sessions.list`. */
export type Path = { [R in keyof Inputs]: `${R}.${keyof Inputs[R] & string}` }[keyof Inputs];

type At<Tree, P> = P extends `${infer R extends keyof Tree & string}.${infer Name}`
  ? Tree[R][Name & keyof Tree[R]]
  : never;

export type Input<P extends Path> = At<Inputs, P>;
export type Output<P extends Path> = At<Outputs, P>;

const fetchSignedIn: typeof fetch = async (...request) => {
  const response = await fetch(...request);
  if (response.status === 401) location.assign(links.login(location.pathname + location.search));
  return response;
};

export const api = createTRPCClient<AppRouter>({
  links: [
    splitLink({
      condition: (operation) => operation.type === 'subscription',
      true: httpSubscriptionLink({ url: '/trpc' }),
      // Not batched: a slow answer must not hold up a quick one.
      false: httpLink({ url: '/trpc', fetch: fetchSignedIn }),
    }),
  ],
});
