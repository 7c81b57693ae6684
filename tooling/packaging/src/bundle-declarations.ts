import { rmSync } from 'node:fs';
import { type Plugin, rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { declarationFileOf } from './workspace-declarations.ts';

/** Writes a declaration file for each entry. Together they import nothing but each other. */
export async function bundleDeclarations(
  entries: string[],
  declarations: Plugin,
  dir: string,
): Promise<void> {
  const bundle = await rollup({
    input: entries.map(declarationFileOf),
    plugins: [declarations, dts()],
    treeshake: { moduleSideEffects: false },
  });
  rmSync(dir, { recursive: true, force: true });
  const { output } = await bundle.write({ dir, chunkFileNames: 'shared.d.ts', minifyInternalExports: false });

  const written = output.map(({ fileName }) => fileName);
  const imported = output.flatMap((file) => (file.type === 'chunk' ? file.imports : []));
  const missing = imported.filter((name) => !written.includes(name));
  if (missing.length > 0)
    throw new Error(`A public type needs ${missing.join(', ')}, which users do not have.`);
}
