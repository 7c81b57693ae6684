import type { Engine } from '@claudeye/engine';
import type { CompareFlags } from '../program.ts';
import { comparisonTable } from '../report/comparison.ts';
import { runOnce, startProgressBar } from '../run-once.ts';
import { printWarning, UsageError } from '../terminal.ts';

/** Grades what is not graded yet, as `claudeye run` would, and compares the named evals, or all of them. */
export async function compare(named: string[], flags: CompareFlags): Promise<void> {
  const by = flags.by ?? (flags.date === undefined ? 'model' : 'date');
  if (by === 'date' && flags.date === undefined) throw new UsageError('--by date needs --date.');
  if (by !== 'date' && flags.date !== undefined) throw new UsageError(`--date does not go with --by ${by}.`);

  await runOnce(flags, async (engine) => {
    const names = evalNames(engine, named);
    const bar = await startProgressBar(engine);
    try {
      for await (const outcome of engine.gradeAll(flags)) {
        if (outcome.type === 'refused') printWarning(`${outcome.name} was not graded. ${outcome.note}`);
      }
    } finally {
      bar?.stop();
    }
    if (engine.insights.sessions.totals(flags).sessionCount === 0) {
      throw new UsageError(
        `No session in ${engine.options.projectsDirs[0]} is there to compare. Try --demo.`,
      );
    }
    await engine.digestAll();

    const comparisons = names.map((name) => engine.insights.evals.compare({ ...flags, name, by }));
    console.log(
      flags.format === 'json' ? JSON.stringify(comparisons, null, 2) : comparisonTable(comparisons),
    );
    return 0;
  });
}

function evalNames({ suite }: Engine, named: string[]): string[] {
  const all = suite.items.filter(({ kind }) => kind === 'evals').map(({ name }) => name);
  if (all.length === 0) throw new UsageError('The evals file has no evals to compare.');
  const unknown = named.find((name) => !all.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`There is no eval named ${unknown}. There are: ${all.join(', ')}.`);
  return named.length > 0 ? named : all;
}
