import type { Plugin } from '@claudeye/evals-runtime/api';
import { timeline } from '../calls.ts';
import { citeCall, citeResult, MAX_EVIDENCE } from '../evidence.ts';
import { findOpenLoop } from '../loops/find-open-loop.ts';
import { requireCount } from '../options.ts';

export interface StuckLoopOptions {
  /** How often the same call must give the same result. Default 4. */
  repeats?: number;
  /** How often the same error must come back. Default 3. */
  errors?: number;
  /** The names of tools that are meant to be called again and again, besides the known ones. */
  pollingTools?: readonly string[];
}

/** Fails a session that repeated itself, with no edit or prompt between, and never got past it. */
export function stuckLoop({ repeats = 4, errors = 3, pollingTools = [] }: StuckLoopOptions = {}): Plugin {
  requireCount('stuckLoop', { repeats, errors }, 2);

  // The options are part of the eval's fingerprint, so changing one grades the sessions again.
  return (app) =>
    app.eval('stuck-loop', (context) => {
      if (context.stats.toolCallCount < Math.min(repeats, errors)) return { skip: 'Too few tool calls' };

      const calls = timeline(context).filter((call) => !pollingTools.includes(call.name));
      const loop = findOpenLoop(calls, context.session.turns, { repeats, errors });
      if (!loop) return { pass: true };

      const isError = loop[0]?.status === 'error';
      return {
        pass: false,
        message: isError ? 'The same error kept coming back' : 'The same call kept giving the same result',
        metadata: { times: loop.length },
        evidence: loop.slice(0, MAX_EVIDENCE).map((call) => (isError ? citeResult(call) : citeCall(call))),
      };
    });
}
