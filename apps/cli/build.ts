import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build } from 'esbuild';
import root from '../../package.json' with { type: 'json' };

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const dist = path('../../dist');

/** Each is bundled apart, so that a process loads what it needs and no more. They all find each other in `dist`. */
const ENTRIES = {
  cli: 'src/main.ts',
  index: 'src/public/index.ts',
  checks: 'src/public/checks.ts',
  client: 'src/public/client.ts',
  worker: '../../packages/evals-runtime/src/worker/main.ts',
  hooks: '../../packages/evals-runtime/src/loader/hooks.ts',
  compilers: '../../packages/evals-runtime/src/loader/compilers.ts',
  reader: '../../packages/engine/src/reader/main.ts',
};

const options = (name: string, entry: string): BuildOptions => ({
  entryPoints: { [name]: path(entry) },
  outdir: dist,
  chunkNames: `${name}-[hash]`,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // The Redis client's logger would colour its debug lines with the last, and does without.
  external: [...Object.keys(root.dependencies), 'supports-color'],
  define: { CLAUDEYE_VERSION: JSON.stringify(root.version) },
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});

rmSync(dist, { recursive: true, force: true });
await Promise.all(Object.entries(ENTRIES).map(([name, entry]) => build(options(name, entry))));

// Node can require the bundles themselves, but TypeScript lets a CommonJS project import only CommonJS.
for (const name of ['index', 'checks', 'client']) {
  writeFileSync(`${dist}/${name}.cjs`, `module.exports = require('./${name}.js');\n`);
}

const ASSETS = {
  migrations: '../../packages/db/src/migrations',
  'built-in-evals.js': 'assets/built-in-evals.js',
  'starter.js': '../../examples/starter.js',
  web: '../web/dist',
};
for (const [name, source] of Object.entries(ASSETS)) {
  // `pnpm dev` serves the dashboard from Vite, and may never have built it.
  if (name === 'web' && !existsSync(path(source))) continue;
  cpSync(path(source), `${dist}/${name}`, {
    recursive: true,
    filter: (file) => !file.endsWith('_snapshot.json'),
  });
}
