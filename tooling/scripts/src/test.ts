import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { shell, step } from '../setup/shell.js';
import { provideChromium, provideRedis } from './test-programs.ts';

type Counts = Record<'passed' | 'failed' | 'skipped', number>;

const count = z.number();

const vitestReport = z
  .object({ numTotalTests: count, numPassedTests: count, numFailedTests: count })
  .transform(({ numTotalTests: total, numPassedTests: passed, numFailedTests: failed }) => ({
    passed,
    failed,
    skipped: total - passed - failed,
  }));

const playwrightReport = z
  .object({ stats: z.object({ expected: count, unexpected: count, flaky: count, skipped: count }) })
  .transform(({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
    skipped: stats.skipped,
  }));

const scratch = mkdtempSync(join(tmpdir(), 'claudeye-report-'));
const reportFile = join(scratch, 'report.json');
process.on('exit', () => rmSync(scratch, { recursive: true }));

function runSuite(command: string, report: z.ZodType<Counts>): Counts {
  rmSync(reportFile, { force: true });
  const { status } = shell(command, { env: { PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile } });
  const counts = existsSync(reportFile)
    ? report.parse(JSON.parse(readFileSync(reportFile, 'utf8')))
    : { passed: 0, failed: 0, skipped: 0 };
  // A runner also fails with no failed test, as when a file does not load.
  return { ...counts, failed: Math.max(counts.failed, status === 0 ? 0 : 1) };
}

provideChromium();
provideRedis();
step('turbo run package', { quiet: true });

const suites = [
  runSuite(`vitest run --reporter=default --reporter=json --outputFile.json="${reportFile}"`, vitestReport),
  runSuite('pnpm --dir e2e exec playwright test --reporter=list,json', playwrightReport),
];
const total = (key: keyof Counts) => suites.reduce((sum, counts) => sum + counts[key], 0);

const skipped = total('skipped') > 0 ? `, ${total('skipped')} skipped` : '';
console.log(`\n${total('passed')} passed, ${total('failed')} failed${skipped}`);
process.exitCode = total('failed') > 0 ? 1 : 0;
