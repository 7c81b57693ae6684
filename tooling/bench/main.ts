// pnpm bench [names…] [--scale 1] [--rounds 3] [--soak-minutes 20]
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { api } from './groups/api.ts';
import { grading } from './groups/grading.ts';
import { home } from './groups/home.ts';
import { hugeSession } from './groups/huge-session.ts';
import { idle, scan } from './groups/idle.ts';
import { remote } from './groups/remote.ts';
import { server, subscribers } from './groups/server.ts';
import { session } from './groups/session.ts';
import { soak } from './groups/soak.ts';
import { waiting } from './groups/waiting.ts';
import { type Group, isMet, rowOf, TABLE_HEAD } from './harness/figure.ts';

const GROUPS = new Map<string, Group>([
  ...(['standard', 'many', 'large', 'huge'] as const).map((name): [string, Group] => [
    name,
    (options) => grading(name, options),
  ]),
  ...Object.entries({ server, home, api, session, 'huge-session': hugeSession }),
  ...Object.entries({ scan, idle, waiting, subscribers, remote, soak }),
]);
const ONLY_WHEN_NAMED = ['soak'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: 'string' }, rounds: { type: 'string' }, 'soak-minutes': { type: 'string' } },
});
const amount = z.coerce.number().positive();
const parsed = z
  .object({
    names: z.array(z.enum([...GROUPS.keys()])),
    scale: amount.default(1),
    rounds: amount.int().default(3),
    soakMinutes: amount.default(20),
  })
  .safeParse({ ...values, names: positionals, soakMinutes: values['soak-minutes'] });
if (!parsed.success || process.platform !== 'linux') {
  console.error(
    parsed.error ? z.prettifyError(parsed.error) : 'The benchmark reads /proc, so it needs Linux.',
  );
  process.exit(2);
}
const { names, ...options } = parsed.data;

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, ` +
    `Node ${process.versions.node}, load ${loadavg()[0]?.toFixed(1)} at the start. ` +
    `Scale ${options.scale}, rounds ${options.rounds}. × is the plain loop's time in the same round.\n\n${TABLE_HEAD}`,
);
for (const [name, measure] of GROUPS) {
  if (names.length > 0 ? !names.includes(name) : ONLY_WHEN_NAMED.includes(name)) continue;
  try {
    const figures = await measure(options);
    console.log(figures.map(rowOf).join('\n'));
    if (!figures.every(isMet)) process.exitCode ??= 1;
  } catch (error) {
    console.log(`| ${name} | | | **failed** |`);
    console.error(error);
    process.exitCode = 2;
  }
}
