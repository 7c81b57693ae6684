import type { Engine } from '@claudeye/engine';
import type { RunFlags } from '../program.ts';
import type { Format } from '../report/format.ts';
import { Scorecard } from '../report/scorecard.ts';
import { runOnce, startProgressBar } from '../run-once.ts';
import { printWarning, UsageError } from '../terminal.ts';

const WRITE_CHARACTERS = 65_536;

const FORMATS: Record<RunFlags['format'], () => Promise<{ format: Format }>> = {
  table: () => import('../report/table.ts'),
  jsonl: () => import('../report/jsonl.ts'),
  junit: () => import('../report/junit.ts'),
  csv: () => import('../report/csv.ts'),
};

export const run = (flags: RunFlags) =>
  runOnce(flags, async (engine) => ((await grade(engine, flags)) ? 0 : 1));

async function grade(engine: Engine, flags: RunFlags): Promise<boolean> {
  const { format } = await FORMATS[flags.format]();
  if (engine.suite.graded.length === 0)
    printWarning('The evals file has no evals or enrichments, so nothing can fail.');
  const bar = await startProgressBar(engine);
  const scorecard = new Scorecard(flags.failUnder);
  let text = format.head ?? '';
  try {
    for await (const outcome of engine.gradeAll(flags)) {
      scorecard.add(outcome);
      if (outcome.type === 'graded') text += format.session?.(outcome.report) ?? '';
      if (outcome.type === 'refused') text += format.refused?.(outcome.name, outcome.note) ?? '';
      if (text.length < WRITE_CHARACTERS || (bar && process.stdout.isTTY)) continue;
      process.stdout.write(text);
      text = '';
    }
  } finally {
    bar?.stop();
  }
  for (const { name, note } of scorecard.refused) printWarning(`${name} was not graded. ${note}`);
  if (scorecard.sessions + scorecard.refused.length === 0)
    throw new UsageError(nothingFound(engine, flags, scorecard));
  process.stdout.write(text + (format.tail?.(scorecard, engine) ?? ''));
  return scorecard.isPassed;
}

function nothingFound(engine: Engine, flags: RunFlags, { ignored }: Scorecard): string {
  const [dir] = engine.options.projectsDirs;
  const filters = (['project', 'session', 'since'] as const).filter((name) => flags[name] !== undefined);
  const matching = filters.length > 0 ? ` matches ${filters.map((name) => `--${name}`).join(' and ')}` : '';
  const hints = [
    ignored[0] && `${ignored[0].name} is ignored: ${ignored[0].note}.`,
    flags.project !== undefined && '--project takes the name of a folder in it, such as -home-me-shop.',
    !matching &&
      !ignored[0] &&
      'It should hold a folder per project, with .jsonl transcripts in each. Try --demo.',
  ];
  return [`No session in ${dir}${matching}.`, ...hints.filter(Boolean)].join(' ');
}
