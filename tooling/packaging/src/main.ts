import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { bundleDeclarations } from './bundle-declarations.ts';
import { noticesOf } from './notices.ts';
import { compile, workspaceDeclarations } from './workspace-declarations.ts';

const path = (fromRoot: string) => fileURLToPath(new URL(`../../../${fromRoot}`, import.meta.url));

const entries = ['index', 'checks', 'client'].map((name) => path(`apps/cli/src/public/${name}.ts`));
const program = compile(entries, path('apps/cli/tsconfig.json'));
const declarations = workspaceDeclarations(program, { writeOut: path('packages/client/src/procedures.ts') });
await bundleDeclarations(entries, declarations, path('dist/types'));

const shipped = [
  'apps/cli',
  'apps/web',
  // Development dependencies that leave something in the product: base styles, and the table of prices.
  'apps/web/node_modules/tailwindcss',
  'packages/transcripts/node_modules/@pydantic/genai-prices',
];
writeFileSync(path('dist/THIRD-PARTY-NOTICES.txt'), noticesOf(shipped.map(path), path('.')));
