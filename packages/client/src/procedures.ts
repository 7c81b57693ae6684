import type { AppRouter } from '@claudeye/server';
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';

// The published declarations hold these three written out, and so need none of the server's types.

/** What each procedure takes, as in `Inputs['sessions']['list']`. */
export type Inputs = inferRouterInputs<AppRouter>;

/** What each procedure returns, as in `Outputs['queue']['status']`. */
export type Outputs = inferRouterOutputs<AppRouter>;

/** Whether each procedure is a query, a mutation or a subscription. */
export type Kinds = KindsOf<AppRouter['_def']['record']>;

type KindsOf<Node> = Node extends { _def: { type: infer Kind } }
  ? Kind
  : { [Name in keyof Node]: KindsOf<Node[Name]> };
