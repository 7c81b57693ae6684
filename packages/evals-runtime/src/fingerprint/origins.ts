import type { AnyNode } from 'acorn';
import { resolutionOf } from '../loader/snapshot.ts';
import { allFilesNode, fileNode } from './files.ts';
import type { LocalScript } from './local-script.ts';
import type { Reader } from './reader.ts';
import type { CodeNode } from './reading.ts';
import { readNames } from './references.ts';
import type { Variable } from './syntax.ts';
import { declarationsOf, exportOf, type Import, importOf, isParameter, writersOf } from './variables.ts';

// An origin stands for the code that made a value: its declaration, its writers and all that they reach.

/** For an object that top-level variables hold: the first one's declaration, and what any of them changes. */
export function holderOrigin(reader: Reader, value: object): number | undefined {
  const holders = reader.scripts.holdersOf(value).flatMap(([script, name]) => {
    const variable = script.syntax.topLevel.get(name);
    return variable ? [{ script, variable, start: variable.defs[0]?.name.start ?? 0 }] : [];
  });
  const [first, ...others] = holders.sort((a, b) => (a.script === b.script ? a.start - b.start : 0));
  if (!first) return undefined;
  const origin = variableOrigin(reader, first.script, first.variable);
  const changers = others.filter(({ script, variable }) => writersOf(variable, script.syntax).length > 0);
  if (origin === undefined || changers.length === 0) return origin;
  return reader.graph.share(`changed ${origin}`, (node) => {
    node.edges.push([origin]);
    for (const { script, variable } of changers)
      readSource(reader, script, writersOf(variable, script.syntax), node);
  });
}

/** Undefined when the value comes from a caller, so that the origin of whatever holds the closure applies. */
export function variableOrigin(reader: Reader, script: LocalScript, variable: Variable): number | undefined {
  if (!script.isTopLevel(variable) && dependsOnCaller(script, variable)) return undefined;
  return reader.graph.share(variable, (node) => {
    const imported = importOf(variable);
    const origin = imported && importOrigin(reader, script, imported);
    if (origin !== undefined) node.edges.push([origin]);
    readSource(
      reader,
      script,
      origin === undefined ? sourcesOf(script, variable) : writersOf(variable, script.syntax),
      node,
    );
  });
}

/** Of what a local file exports. Undefined for a package. */
export function importOrigin(
  reader: Reader,
  importer: LocalScript,
  { specifier, name }: Import,
): number | undefined {
  const path = resolutionOf(reader.snapshot, importer.path, specifier);
  if (!path) return undefined;
  const script = reader.scripts.local.find((candidate) => candidate.path === path);
  const exported = name === undefined ? undefined : script && exportOf(name, script.syntax);
  if (!script || !exported) return fileNode(reader, path);
  if ('specifier' in exported) return importOrigin(reader, script, exported) ?? fileNode(reader, path);
  if ('defs' in exported) return variableOrigin(reader, script, exported);
  return reader.graph.share(exported, (node) => readSource(reader, script, [exported], node));
}

/** Adds stretches of code to a node, with what they reach. */
export function readSource(reader: Reader, script: LocalScript, stretches: AnyNode[], node: CodeNode): void {
  for (const range of stretches) {
    node.leaves.push(reader.leaf(script.slice(range)));
    readNames(reader, script, range, [{ description: 'Module', object: script.values }], node, (variable) => {
      // The value of a function's own variable is gone, and an argument could have come from anywhere.
      node.edges.push([variableOrigin(reader, script, variable) ?? allFilesNode(reader)]);
    });
    if (script.syntax.borrowedThis(range)) node.edges.push([allFilesNode(reader)]);
  }
}

const sourcesOf = ({ syntax }: LocalScript, variable: Variable) => [
  ...new Set([...declarationsOf(variable, syntax), ...writersOf(variable, syntax)]),
];

function dependsOnCaller(script: LocalScript, start: Variable): boolean {
  const variables = new Set([start]);
  for (const variable of variables) {
    if (isParameter(variable)) return true;
    for (const range of sourcesOf(script, variable)) {
      if (script.syntax.borrowedThis(range)) return true;
      for (const { resolved } of script.syntax.freeReferences(range)) {
        if (resolved && !script.isTopLevel(resolved)) variables.add(resolved);
      }
    }
  }
  return false;
}
