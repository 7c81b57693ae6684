import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import type { Request } from './harness.ts';

export type Files = Record<string, string>;

const PUBLIC_FILES = {
  'index.js': `export const roots = new Map();
    export const add = (name, ...values) => { roots.set(name, values); };
    export const call = (fn) => fn();`,
  'checks.js': `const floor = 1;
    export const stuckLoop = ({ repeats }) => (context) => context.repeats < repeats + floor;`,
  'client.js': 'export const createClient = () => "client";',
};

export function writeFiles(folder: string, files: Files): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Bundles the loader as the product does, beside a `claudeye` whose `add(name, ...values)` registers a root. */
export async function createWorkbench() {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'claudeye-loader-')));
  const distDir = writeFiles(join(scratch, 'dist'), { ...PUBLIC_FILES, 'package.json': '{"type":"module"}' });
  await build({
    entryPoints: ['./harness.ts', '../hooks.ts', '../compilers.ts'].map((path) =>
      join(import.meta.dirname, path),
    ),
    entryNames: '[name]',
    outdir: distDir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
  });
  return {
    distDir,
    folder: (files: Files) => writeFiles(mkdtempSync(join(scratch, 'project-')), files),
    /** Set CLAUDEYE_TEST_NODE to try another Node. */
    async run(request: Request, env: Record<string, string> = {}) {
      const node = process.env.CLAUDEYE_TEST_NODE ?? process.execPath;
      const options = { env: { ...process.env, ...env }, maxBuffer: 1 << 28 };
      const running = promisify(execFile)(node, [join(distDir, 'harness.js')], options);
      running.child.stdin?.end(JSON.stringify(request));
      const { stdout, stderr } = await running;
      return { ...JSON.parse(stdout), stderr };
    },
    remove: () => rmSync(scratch, { recursive: true }),
  };
}
