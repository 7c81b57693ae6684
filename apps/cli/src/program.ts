import { Command, type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import { withEngineFlags, withRuntimeFlags } from './flags.ts';
import { plain, UsageError } from './terminal.ts';
import * as values from './values.ts';

declare const CLAUDEYE_VERSION: string;

/** It has no parser, since commander would repeat a refused value with its password. */
const redisOption = (description: string) =>
  new Option('--redis <url>', description).env('CLAUDEYE_REDIS_URL');

const serveCommand = () =>
  withEngineFlags(new Command('claudeye'))
    .description('Grades Claude Code and Agent SDK sessions with your evals, and shows them in a dashboard.')
    .addOption(
      new Option('--queue-interval <secs>', 'grade every session in the background, scanning this often')
        .env('CLAUDEYE_QUEUE_INTERVAL')
        .argParser(values.interval),
    )
    .addOption(
      new Option('--max-queue-items <n>', 'new jobs per scan; 0 is no limit (default: 500)')
        .env('CLAUDEYE_MAX_QUEUE_ITEMS')
        .argParser(values.wholeNumber),
    )
    .addOption(
      new Option('--queue-settle <secs>', 'have scans skip a session until it has been quiet this long')
        .env('CLAUDEYE_QUEUE_SETTLE')
        .argParser(values.seconds)
        .default(0),
    )
    .option('--port <port>', 'the port to listen on (default: 8020, or the next free one)', values.port)
    .option(
      '--host <host>',
      'the address to listen on; any but loopback needs a user',
      values.filled,
      'localhost',
    )
    .option(
      '--auth-user <user:pass>',
      'require this login; repeatable (env: CLAUDEYE_AUTH_USERS, comma-separated)',
      (user, earlier: string[] | undefined) => [...(earlier ?? []), user],
    )
    .addOption(redisOption('have `claudeye worker` processes run evals and enrichments, through this Redis'))
    .option('--no-open', 'do not open the browser')
    .option('--no-alerts', 'record alerts as fired without sending them')
    .option('--cache-clear', 'remove the cached results and the session index, and exit');

/** A command that grades sessions with no server, and exits. */
const gradingCommand = (name: string) =>
  withEngineFlags(new Command(name))
    .option('--project <name>', "only this project, by its folder's name", values.filled)
    .option(
      '--since <when>',
      'only sessions active since a date (2026-12-31) or an age (7d, 12h)',
      values.moment,
    )
    .option('--no-alerts', 'record alerts as fired without sending them')
    .addOption(new Option('--redis <url>').hideHelp())
    .hook('preAction', (command) => {
      if (command.opts().redis === undefined) return;
      throw new UsageError(
        `claudeye ${name} opens no port for workers to fetch transcripts from, so it cannot use --redis. Start the server with --redis and --queue-interval.`,
      );
    });

const runCommand = () =>
  gradingCommand('run')
    .summary('grade every session once, report, and exit')
    .description('Grades every session once, fires alerts, prints a report and exits.')
    .option('--session <id>', 'only this session', values.filled)
    .option(
      '--fail-under <rate>',
      'pass if each eval passes at least this share of sessions, such as 0.9',
      values.rate,
    )
    .addOption(
      new Option('--format <format>', 'the form of the report')
        .choices(['table', 'jsonl', 'junit', 'csv'] as const)
        .default('table' as const),
    )
    .addHelpText(
      'after',
      `
Exit codes:
  0  no eval failed (or each reaches --fail-under), and nothing errored or was refused
  1  otherwise
  2  it could not run, or found no session`,
    );

const compareCommand = () =>
  gradingCommand('compare')
    .summary('compare pass rates between groups of sessions')
    .description(
      'Grades every session as `run` does, then compares pass rates between groups, with 95% intervals.',
    )
    .argument('[evals...]', 'the evals to compare (default: all)')
    .addOption(
      new Option('--by <what>', 'what to group by (default: model, or date with --date)').choices([
        'model',
        'project',
        'branch',
        'version',
        'date',
      ] as const),
    )
    .option(
      '--date <when>',
      'compare sessions before and from a date (2026-12-31) or an age (7d)',
      values.moment,
    )
    .option(
      '--baseline <group>',
      'the group to measure the others against (default: the largest)',
      values.filled,
    )
    .addOption(
      new Option('--format <format>', 'the form of the report')
        .choices(['table', 'json'] as const)
        .default('table' as const),
    );

const workerCommand = () =>
  withRuntimeFlags(new Command('worker'))
    .summary('run the jobs of a server that was started with --redis')
    .description('Runs evals and enrichments for a server that has the same evals file and the same Redis.')
    .addOption(redisOption("the server's Redis").makeOptionMandatory())
    .addOption(
      new Option('--server <url>', "the server's address").env('CLAUDEYE_SERVER_URL').makeOptionMandatory(),
    )
    .option('--auth-user <user:pass>', 'the login to use (env: the first of CLAUDEYE_AUTH_USERS)');

export type WorkerFlags = ReturnType<ReturnType<typeof workerCommand>['opts']>;
export type CompareFlags = ReturnType<ReturnType<typeof compareCommand>['opts']>;
export type ServeFlags = ReturnType<ReturnType<typeof serveCommand>['opts']>;
export type RunFlags = ReturnType<ReturnType<typeof runCommand>['opts']>;

const EXAMPLES = `
Examples:
  claudeye --demo                                     look around, on generated sessions
  claudeye                                            grade your sessions with the built-in checks
  claudeye init                                       write a starter evals file
  claudeye --evals ./my-evals.js --queue-interval 60  grade with your evals, in the background
  claudeye run --evals ./my-evals.js --format junit   grade once, for CI
  claudeye compare --date 2026-12-01                  see whether a change made that day helped`;

/** Each command's code is loaded only when it runs. */
export function createProgram(): CommandUnknownOpts {
  const program = serveCommand()
    .version(CLAUDEYE_VERSION, '-v, --version')
    .addHelpText('after', EXAMPLES)
    .helpCommand(true)
    .enablePositionalOptions()
    .hook('preSubcommand', passFlagsDown)
    .allowExcessArguments()
    .action(async (flags, { args: [stray] }) => {
      if (stray !== undefined) {
        const hint = stray.includes('.') ? 'An evals file goes after --evals' : 'See --help';
        throw new UsageError(`unknown command '${stray}'. ${hint}.`);
      }
      if (flags.cacheClear) await (await import('./commands/clear-cache.ts')).clearCache(flags);
      else await (await import('./commands/serve.ts')).serve(flags);
    })
    .addCommand(runCommand().action(async (flags) => (await import('./commands/run.ts')).run(flags)))
    .addCommand(
      compareCommand().action(async (names, flags) =>
        (await import('./commands/compare.ts')).compare(names, flags),
      ),
    )
    .addCommand(workerCommand().action(async (flags) => (await import('./commands/worker.ts')).work(flags)))
    .addCommand(
      new Command('init')
        .description('write a starter evals file')
        .argument('[file]', 'where to write it', 'my-evals.js')
        .action(async (file) => (await import('./commands/init.ts')).init(file)),
    );

  for (const command of [program, ...program.commands]) {
    command
      .exitOverride()
      .configureOutput({ outputError: (text, write) => write(`${plain(withoutLogin(text.trim()))}\n`) });
    // CI systems set a variable to nothing in place of unsetting it.
    for (const { envVar } of command.options)
      if (envVar && process.env[envVar] === '') delete process.env[envVar];
  }
  return program;
}

/** Commander repeats a misspelled `--flag=value` whole, and the value can be a URL with a password. */
const withoutLogin = (text: string) => text.replace(/:\/\/.*@/, '://');

/** `claudeye --evals f run` means `claudeye run --evals f`. */
function passFlagsDown(parent: CommandUnknownOpts, child: CommandUnknownOpts): void {
  for (const [name, value] of Object.entries(parent.opts())) {
    if (parent.getOptionValueSource(name) === 'cli') child.setOptionValueWithSource(name, value, 'cli');
  }
}
