import { dirname, relative } from 'node:path';
import ts from '@typescript/typescript6';
import type { Plugin } from 'rollup';
import { writeOut } from './write-out.ts';

export const declarationFileOf = (source: string) => source.replace(/\.ts$/, '.d.ts');
const sourceFileOf = (declaration: string) => declaration.replace(/\.d\.ts$/, '.ts');

/** The entries and all that they import, ready to have their declarations emitted. */
export function compile(entries: string[], tsconfig: string): ts.Program {
  const { config } = ts.readConfigFile(tsconfig, ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(tsconfig), {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
  });
  const reached = ts.createProgram(entries, options);
  // TypeScript emits nothing for a file of another workspace package unless that file is a root.
  const roots = reached.getSourceFiles().filter((file) => !file.isDeclarationFile);
  const host = {
    ...ts.createCompilerHost(options),
    getSourceFile: (name: string) => reached.getSourceFile(name),
  };
  return ts.createProgram(
    roots.map((file) => file.fileName),
    options,
    host,
  );
}

/** Gives rollup the declarations of the workspace's sources. Those of other packages stay outside. */
export function workspaceDeclarations(program: ts.Program, files: { writeOut: string }): Plugin {
  return {
    name: 'workspace-declarations',

    resolveId(specifier, importer) {
      if (!importer) return specifier;
      const { resolvedModule } = ts.resolveModuleName(
        specifier,
        importer,
        program.getCompilerOptions(),
        ts.sys,
      );
      if (resolvedModule?.extension !== ts.Extension.Ts) return { id: specifier, external: true };
      return declarationFileOf(resolvedModule.resolvedFileName);
    },

    load(id) {
      const source = program.getSourceFile(sourceFileOf(id));
      if (!source) return null;
      if (relative(source.fileName, files.writeOut) === '') return writeOut(source, program.getTypeChecker());

      let declarations: string | undefined;
      program.emit(source, (_name, text) => {
        declarations = text;
      });
      return declarations ?? this.error(`TypeScript cannot write the declarations of ${source.fileName}.`);
    },
  };
}
