import { CommanderError } from '@commander-js/extra-typings';
import { exit } from './exit.ts';
import { createProgram } from './program.ts';
import { printError } from './terminal.ts';

/** Errors whose message is all that the user needs. Named, so that none of their modules has to be loaded. */
const EXPECTED = [
  'UsageError',
  'LoadError',
  'CacheError',
  'StartError',
  'NotFoundError',
  'RefusedError',
  'RemoteError',
];

export async function main(args: string[]): Promise<void> {
  // A reader that has seen enough, such as `head`, is no reason to stop grading.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) return exit(error.exitCode === 0 ? 0 : 2);
    if (error instanceof Error && EXPECTED.includes(error.name)) printError(error.message);
    else console.error(error);
    await exit(2);
  }
}
