import type { Plugin } from '@claudeye/evals-runtime/api';
import { contradictedSuccess } from './checks/contradicted-success.ts';
import { type DestructiveCommandOptions, destructiveCommand } from './checks/destructive-command.ts';
import { type EndedFailingOptions, endedFailing } from './checks/ended-failing.ts';
import { endedOnApiError } from './checks/ended-on-api-error.ts';
import { hooksBypassed } from './checks/hooks-bypassed.ts';
import { type SecretExposedOptions, secretExposed } from './checks/secret-exposed.ts';
import { type StuckLoopOptions, stuckLoop } from './checks/stuck-loop.ts';
import { testsLeftFailing } from './checks/tests-left-failing.ts';
import { usage } from './checks/usage.ts';
import { requireKnown } from './options.ts';

/** For each check, `false` turns it off and an object gives its options. */
export interface AllChecksOptions {
  endedOnApiError?: boolean;
  endedFailing?: boolean | EndedFailingOptions;
  testsLeftFailing?: boolean;
  contradictedSuccess?: boolean;
  stuckLoop?: boolean | StuckLoopOptions;
  secretExposed?: boolean | SecretExposedOptions;
  destructiveCommand?: boolean | DestructiveCommandOptions;
  hooksBypassed?: boolean;
  usage?: boolean;
}

/**
 * Every built-in check, and the `usage` enrichment.
 *
 * @example
 * app.use(allChecks({ stuckLoop: { repeats: 5 }, hooksBypassed: false }));
 */
export function allChecks(options: AllChecksOptions = {}): Plugin {
  // Without its parentheses it is taken for a plugin, and is handed the app.
  if ('use' in options) throw new TypeError('allChecks makes a plugin. Call it: use(allChecks()).');
  const plugins: Record<keyof AllChecksOptions, Plugin[]> = {
    endedOnApiError: configure(endedOnApiError, options.endedOnApiError),
    endedFailing: configure(endedFailing, options.endedFailing),
    testsLeftFailing: configure(testsLeftFailing, options.testsLeftFailing),
    contradictedSuccess: configure(contradictedSuccess, options.contradictedSuccess),
    stuckLoop: configure(stuckLoop, options.stuckLoop),
    secretExposed: configure(secretExposed, options.secretExposed),
    destructiveCommand: configure(destructiveCommand, options.destructiveCommand),
    hooksBypassed: configure(hooksBypassed, options.hooksBypassed),
    usage: configure(usage, options.usage),
  };
  requireKnown('allChecks', Object.keys(options), Object.keys(plugins));
  return (app) => app.use(...Object.values(plugins).flat());
}

function configure<Options>(
  check: (options?: Options) => Plugin,
  setting: boolean | Options = true,
): Plugin[] {
  if (typeof setting !== 'boolean') return [check(setting)];
  return setting ? [check()] : [];
}
