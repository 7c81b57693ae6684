import { rmSync } from 'node:fs';
import { type Plugin, rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { declarationFileOf } from './workspace-declarations.ts';

/** Writes each entry's declarations, for `import` and for `require`. They import nothing but each other. */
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
  for (const extension of ['d.ts', 'd.cts']) {
    const { output } = await bundle.write({
      dir,
      entryFileNames: `[name].${extension}`,
      chunkFileNames: `shared.${extension}`,
      minifyInternalExports: false,
    });
    const written = output.map(({ fileName }) => fileName);
    const imported = output.flatMap((file) => (file.type === 'chunk' ? file.imports : []));
    const missing = imported.find((name) => !written.includes(name));
    if (missing) throw new Error(`A public type needs ${missing}, which users do not have.`);
  }
}
