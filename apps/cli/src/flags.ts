import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Command, Option } from '@commander-js/extra-typings';
import { filled, positiveNumber, positiveWholeNumber, seconds } from './values.ts';

/** The flags that load an evals file and run it. */
export const withRuntimeFlags = (command: Command) =>
  command
    .addOption(
      new Option('--evals <file>', 'your evals file, JS or TS (default: the built-in checks)')
        .env('CLAUDEYE_EVALS_MODULE')
        .argParser(filled),
    )
    .addOption(
      new Option('--queue-concurrency <n>', 'jobs that run at once')
        .env('CLAUDEYE_QUEUE_CONCURRENCY')
        .argParser(positiveWholeNumber)
        .default(2),
    );

/** The flags of every command that opens the sessions and the cache. */
export const withEngineFlags = (command: Command) =>
  withRuntimeFlags(command)
    .addOption(
      new Option('--item-timeout <secs>', 'how long one call of your code may take')
        .env('CLAUDEYE_ITEM_TIMEOUT')
        .argParser(positiveNumber)
        .default(120),
    )
    .addOption(
      new Option('-p, --projects-path <dir>', "where the transcripts are (default: Claude Code's own folder)")
        .env('CLAUDE_PROJECTS_PATH')
        .argParser(filled),
    )
    .option('--demo', 'use generated sessions in a scratch folder')
    .addOption(
      new Option('--cache-path <dir>', 'where results are kept (default: ~/.claudeye/cache)')
        .env('CLAUDEYE_CACHE_PATH')
        .argParser(filled),
    )
    .addOption(
      new Option('--queue-history-ttl <secs>', 'how long finished jobs stay in the history')
        .env('CLAUDEYE_QUEUE_HISTORY_TTL')
        .argParser(seconds)
        .default(3600),
    )
    .addOption(
      new Option('--max-session-mb <mb>', 'refuse larger sessions')
        .env('CLAUDEYE_MAX_SESSION_MB')
        .argParser(positiveNumber)
        .default(1024),
    );

export type RuntimeFlags = ReturnType<ReturnType<typeof withRuntimeFlags>['opts']>;
export type EngineFlags = ReturnType<ReturnType<typeof withEngineFlags>['opts']>;

export const defaultCacheDir = () => join(homedir(), '.claudeye', 'cache');
