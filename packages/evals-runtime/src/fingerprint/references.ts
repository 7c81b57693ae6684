import { isBuiltin } from 'node:module';
import { types } from 'node:util';
import { isPathSpecifier } from '../loader/find-file.ts';
import { resolutionOf } from '../loader/snapshot.ts';
import { readBorrowedThis } from './borrowed-this.ts';
import { isAmbient } from './contents.ts';
import { allFilesNode, fileNode } from './files.ts';
import { lookUp, type Scope } from './inspector.ts';
import type { LocalScript } from './local-script.ts';
import { holderOrigin, importOrigin, readSource, variableOrigin } from './origins.ts';
import type { Reader } from './reader.ts';
import type { CodeNode, Edge } from './reading.ts';
import { type AnyFunction, isFunction, isObject, ownProperty } from './reflect.ts';
import type { Range, Variable } from './syntax.ts';
import { detachedNode } from './values.ts';
import { type Access, accessOf, importOf, writersOf } from './variables.ts';

/** Links one of the user's functions to all that it refers to. */
export function readFreeNames(
  reader: Reader,
  fn: AnyFunction,
  script: LocalScript,
  range: Range,
  node: CodeNode,
): void {
  readNames(reader, script, range, reader.inspector.internals(fn).scopes, node);
  if (!script.isParsed) node.edges.push([allFilesNode(reader)]);
  const binder = script.syntax.borrowedThis(range);
  if (binder) readBorrowedThis(reader, fn, script, binder, node);
}

/** Links a node to the values, in `scopes`, of the names that a stretch of code uses. */
export function readNames(
  reader: Reader,
  script: LocalScript,
  range: Range,
  scopes: Scope[],
  node: CodeNode,
  readInnerVariable?: (variable: Variable) => void,
): void {
  const seen = new Set<string>();
  for (const { identifier, resolved } of script.syntax.freeReferences(range)) {
    const { name } = identifier;
    const access = accessOf(identifier, script.syntax);
    const use = JSON.stringify([name, access]);
    if (seen.has(use) || /^(require|__filename)$/.test(name)) continue;
    seen.add(use);
    if (resolved && readInnerVariable && !script.isTopLevel(resolved)) readInnerVariable(resolved);
    else {
      const edge = resolved
        ? variableEdge(reader, script, resolved, access, scopes)
        : globalEdge(reader, script, name, access, scopes);
      if (edge) node.edges.push(edge);
    }
  }
  for (const specifier of script.syntax.dynamicImports(range)) {
    const path = specifier && resolutionOf(reader.snapshot, script.path, specifier);
    if (path) node.edges.push([fileNode(reader, path)]);
    else if (specifier === undefined) node.edges.push([allFilesNode(reader)]);
    else if (!isPathSpecifier(specifier)) node.edges.push([packageNode(reader, script, specifier)]);
  }
}

function variableEdge(
  reader: Reader,
  script: LocalScript,
  variable: Variable,
  access: Access,
  scopes: Scope[],
): Edge | undefined {
  const imported = importOf(variable);
  const isPackage =
    imported &&
    !isPathSpecifier(imported.specifier) &&
    !resolutionOf(reader.snapshot, script.path, imported.specifier);
  if (isPackage) {
    return [
      reader.graph.add((node) => {
        node.leaves.push(reader.leaf(`import ${imported.name}`));
        node.edges.push([packageNode(reader, script, imported.specifier)]);
      }),
    ];
  }
  const found = lookUp(scopes, variable.name);
  // A class's heritage and computed keys are evaluated once, and their variables are not kept.
  if (!found) return undefined;
  const member = imported && imported.name === undefined ? access.path[0] : undefined;
  const origin =
    imported && member
      ? importOrigin(reader, script, { ...imported, name: member })
      : variableOrigin(reader, script, variable);
  return memberEdge(reader, found.value, access, origin);
}

const NODE_GLOBALS = /^(global|globalThis|performance|crypto|navigator|localStorage|sessionStorage)$/;

/** CommonJS's `exports` and `module`, and whatever the user has put on the global object. */
function globalEdge(
  reader: Reader,
  script: LocalScript,
  name: string,
  access: Access,
  scopes: Scope[],
): Edge | undefined {
  if (name === 'eval') return [allFilesNode(reader)];
  const found = name === 'exports' || name === 'module' ? lookUp(scopes, name) : undefined;
  if (found) return memberEdge(reader, found.value, access, fileNode(reader, script.path));
  const [key = '', ...path] = /^global(This)?$/.test(name) ? access.path : [name, ...access.path];
  const property = NODE_GLOBALS.test(key) ? undefined : ownProperty(globalThis, key);
  if (!property?.enumerable || !('value' in property)) return undefined;
  if (isFunction(property.value) && !reader.scripts.isLocal(property.value)) return undefined;
  return memberEdge(reader, property.value, { ...access, path }, allFilesNode(reader));
}

/** Follows `a.b.c` as far as plain properties lead, so that an edit to `a.d` does not count. */
function memberEdge(
  reader: Reader,
  start: unknown,
  { path, called }: Access,
  startOrigin: number | undefined,
): Edge {
  let value = start;
  let origin = startOrigin;
  for (const [i, key] of path.entries()) {
    const property = isAmbient(value) ? undefined : ownProperty(value, key);
    if (!isObject(value) || !property || !('value' in property)) break;
    if (called && i === path.length - 1 && mayReadThis(reader, property.value)) break;
    if (!types.isModuleNamespaceObject(value)) origin = holderOrigin(reader, value) ?? origin;
    value = property.value;
  }
  const node = detachedNode(reader, value);
  return origin === undefined ? [node] : [node, origin];
}

function mayReadThis(reader: Reader, fn: unknown): boolean {
  if (!isFunction(fn)) return false;
  const author = reader.scripts.authorOf(fn);
  return author.kind !== 'user' || author.script.syntax.usesThis(author.range);
}

/** A package counts by its name and version, and by how this file sets it up. */
function packageNode(reader: Reader, script: LocalScript, specifier: string): number {
  return reader.graph.share(`package ${specifier} in ${script.path}`, (node) => {
    node.leaves.push(reader.leaf(reader.packages.ofSpecifier(specifier, script.path)));
    if (isBuiltin(specifier) || /^claudeye(\/|$)/.test(specifier)) return;
    for (const variable of script.syntax.topLevel.values()) {
      if (importOf(variable)?.specifier !== specifier) continue;
      readSource(reader, script, writersOf(variable, script.syntax), node);
    }
  });
}
