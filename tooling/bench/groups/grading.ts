import assert from 'node:assert/strict';
import type { Command } from '../harness/command.ts';
import { type Corpus, type CorpusName, corpusOf } from '../harness/corpus.ts';
import type { Figure, Options } from '../harness/figure.ts';
import { memoryMb } from '../harness/processes.ts';
import { median, repeat } from '../harness/timing.ts';
import { resultsOf, Workspace } from '../harness/workspace.ts';

const ITEMS = 10;
const SAMPLE_MS = 100;

const TARGETS = {
  standard: { cold: 0.85, warm: 0.2, edit: 0.3, peakMb: 450 },
  many: { cold: 1.5, warm: 0.5, edit: 0.7, peakMb: 550 },
  large: { cold: 0.8, warm: 0.1, edit: 0.15, peakMb: 600 },
  huge: { cold: 1, warm: 0.25, edit: 0.25, peakMb: 900 },
};

/** `claudeye run` on an empty cache, on a full one and after an edit, as multiples of the plain loop's time. */
export async function grading(name: CorpusName, { scale, rounds }: Options): Promise<Figure[]> {
  const corpus = corpusOf(name, scale);
  const measured = await repeat(rounds, () => measure(corpus));
  const middle = (key: keyof (typeof measured)[number]) => median(measured.map((round) => round[key]));
  const targets = TARGETS[name];
  return [
    { name: `${name}: plain loop`, value: middle('loopMs') / 1000, unit: 's' },
    { name: `${name}: cold`, value: middle('cold'), unit: '×', atMost: targets.cold },
    { name: `${name}: warm`, value: middle('warm'), unit: '×', atMost: targets.warm },
    { name: `${name}: one stats-only eval edited`, value: middle('edit'), unit: '×', atMost: targets.edit },
    {
      name: `${name}: peak memory, all processes`,
      value: middle('peakMb'),
      unit: 'MB',
      atMost: targets.peakMb,
    },
  ];
}

async function measure(corpus: Corpus) {
  using workspace = new Workspace(corpus);
  const loop = workspace.node('plain-loop.mjs', corpus.dir);
  const { ms: loopMs, code } = await loop.exited;
  assert.equal(code, 0, loop.stderr);
  const seen: Record<string, number> = JSON.parse(loop.stdout);

  async function grade(freshItems: number, onLaunch?: (command: Command) => void) {
    const { ms, reports } = await workspace.run([], onLaunch);
    const results = reports.flatMap(resultsOf).filter(({ error, skipped }) => !error && !skipped);
    assert.equal(results.length, reports.length * ITEMS, 'Results are missing.');
    assert.equal(
      results.filter(({ cached }) => !cached).length,
      reports.length * freshItems,
      'The wrong jobs ran.',
    );
    for (const [key, total] of Object.entries(seen)) {
      const sum = results.reduce(
        (sum, result) => sum + Number(('data' in result && result.data[key]) || 0),
        0,
      );
      assert.equal(sum, total, `The items saw other ${key} than in the plain loop.`);
    }
    workspace.assertEachAlertedOnce();
    return ms / loopMs;
  }

  let peakMb = 0;
  const cold = await grade(ITEMS, ({ pid, exited }) => {
    const sampler = setInterval(() => {
      peakMb = Math.max(peakMb, memoryMb(pid));
    }, SAMPLE_MS);
    void exited.then(() => clearInterval(sampler));
  });
  const warm = await grade(0);
  workspace.edit('TOOL_LIMIT');
  return { loopMs, cold, warm, edit: await grade(1), peakMb };
}
