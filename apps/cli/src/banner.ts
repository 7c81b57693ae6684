import type { Engine, ScanOptions } from '@claudeye/engine';
import type { ServeFlags } from './program.ts';
import { counted, paint, plain } from './terminal.ts';

interface Launch {
  readonly engine: Engine;
  readonly flags: ServeFlags;
  readonly scanOptions: ScanOptions;
  /** How many transcripts there are. */
  readonly found: number;
  readonly url: string;
}

/** It comes ahead of the banner, which has to wait for the count of transcripts. */
export const headlineOf = (url: string) =>
  `\n  ${paint('bold', 'Claudeye')} is listening on ${paint('cyan', url)}`;

export function bannerOf({ engine, flags, scanOptions, found, url }: Launch): string {
  const { suite, options } = engine;
  const count = (kind: string) => suite.items.filter((item) => item.kind === kind).length;
  const registered = Object.entries({
    eval: count('evals'),
    enrichment: count('enrichments'),
    action: count('actions'),
    alert: suite.alerts.length,
    view: suite.views.length,
  }).flatMap(([noun, total]) => (total > 0 ? counted(total, noun) : []));

  const rows = {
    Sessions: flags.demo
      ? `${found} generated for the demo`
      : `${counted(found, 'transcript')} in ${options.projectsDirs[0]}`,
    Evals: `${flags.evals ?? 'the built-in checks'}: ${registered.join(', ') || 'nothing is registered'}`,
    Grading: describeGrading(scanOptions),
    ...(engine.remote && { Workers: `start them with claudeye worker --redis <url> --server ${url}` }),
    Cache: flags.demo ? 'removed on exit' : options.cacheDir,
  };
  return [
    '',
    ...Object.entries(rows).map(([label, text]) => `  ${paint('dim', label.padEnd(9))} ${plain(text)}`),
    ...(found === 0
      ? ['', '  There are no transcripts yet. Try --demo, or name their folder with --projects-path.']
      : []),
    '',
  ].join('\n');
}

function describeGrading({ intervalMs, maxJobs, gradesOnChange }: ScanOptions): string {
  if (gradesOnChange) return 'every session, now and whenever it changes';
  if (!intervalMs) return 'when a session is opened; add --queue-interval 60 to grade them all';
  return `a scan every ${intervalMs / 1000}s${maxJobs ? `, up to ${counted(maxJobs, 'job')} each (--max-queue-items)` : ''}`;
}
