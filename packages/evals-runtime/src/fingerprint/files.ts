import { dirname, relative } from 'node:path';
import { tokenizer } from 'acorn';
import { isPathSpecifier } from '../loader/find-file.ts';
import { specifiersIn } from '../loader/lazy-imports.ts';
import { codeOf, type LocalModule, resolutionOf } from '../loader/snapshot.ts';
import type { Reader } from './reader.ts';
import { isObject } from './reflect.ts';
import { primitiveText } from './values.ts';

// The coarsest origin: whole files, for values and imports that no declaration accounts for.

export function allFilesNode(reader: Reader): number {
  return reader.graph.share('all files', (node) => {
    // In an order that does not depend on which file finished reading first.
    const paths = Object.keys(reader.snapshot.modules).sort();
    node.edges = paths.map((path) => [fileNode(reader, path)]);
  });
}

/** A file and the files that it imports. */
export function fileNode(reader: Reader, path: string): number {
  const { entry, modules, resolutions } = reader.snapshot;
  return reader.graph.share(`file ${path}`, (node) => {
    const module = modules[path];
    if (!module) return;
    const text = significantText(module);
    node.leaves.push(reader.leaf(`${path === entry ? '' : relative(dirname(entry), path)}\n${text}`));
    const values = reader.scripts.local.find((script) => script.path === path)?.values ?? {};
    for (const name of Object.keys(values).sort()) {
      const value = values[name];
      if (!isObject(value) && name !== '__filename')
        node.leaves.push(reader.leaf(`${name} ${primitiveText(value)}`));
    }
    for (const target of Object.values(resolutions[path] ?? {}).sort())
      node.edges.push([fileNode(reader, target)]);
    for (const specifier of specifiersIn(text)) {
      if (!isPathSpecifier(specifier) && !resolutionOf(reader.snapshot, path, specifier)) {
        node.leaves.push(reader.leaf(reader.packages.ofSpecifier(specifier, path)));
      }
    }
    // What is unsteady in a file is accounted for by the file.
    node.origin = fileNode(reader, path);
  });
}

/** Without comments and spacing. Line breaks stay, since they can end a statement. */
function significantText(module: LocalModule): string {
  const code = codeOf(module).replaceAll('\r\n', '\n');
  if (module.format === 'json') return code;
  let text = '';
  let end = 0;
  try {
    for (const token of tokenizer(code, { ecmaVersion: 'latest' })) {
      text +=
        (text && code.slice(end, token.start).includes('\n') ? '\n' : ' ') +
        code.slice(token.start, token.end);
      end = token.end;
    }
    return text;
  } catch {
    // A file that is imported only at run time may be broken.
    return code;
  }
}
