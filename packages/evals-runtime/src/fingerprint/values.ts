import { types } from 'node:util';
import { Column } from './columns.ts';
import { type Contents, isPlain, objectContents } from './contents.ts';
import { functionContents } from './function-contents.ts';
import { holderOrigin } from './origins.ts';
import type { Reader } from './reader.ts';
import type { CodeNode } from './reading.ts';
import { readFreeNames } from './references.ts';
import { isFunction, isObject, ownProperty, sourceOf } from './reflect.ts';
import { isClock } from './shift-clock.ts';

/** A collection with more members than this is read as a table: one leaf a column, not one a cell. */
const WIDE = 256;

/** The node for a live value. */
export function valueNode(reader: Reader, value: unknown): number {
  if (!isObject(value)) {
    return reader.graph.add((node) => node.leaves.push(reader.leaf(primitiveText(value))));
  }
  return reader.graph.share(value, (node) => {
    const contents = contentsOf(reader, value, node);
    readData(reader, value, contents, node);
    node.origin = holderOrigin(reader, value);
    if (contents.packaged && node.origin !== undefined) node.edges.push([node.origin]);
  });
}

/** A package's arrow function that is taken off its object keeps a `this` that nothing can see. */
export function detachedNode(reader: Reader, value: unknown): number {
  const hidesThis =
    isFunction(value) &&
    !ownProperty(value, 'prototype') &&
    /^(async\s*)?(\(|[\w$]+\s*=>).*\bthis\b/s.test(sourceOf(value)) &&
    reader.scripts.authorOf(value).kind === 'package';
  if (!hidesThis) return valueNode(reader, value);
  return reader.graph.add((node) => {
    node.opaque = true;
    node.edges.push([valueNode(reader, value)]);
  });
}

export function primitiveText(value: unknown): string {
  return `${typeof value} ${Object.is(value, -0) ? '-0' : String(value)}`;
}

function contentsOf(reader: Reader, value: object, node: CodeNode): Contents {
  if (isClock(value)) return { label: `clock ${value === Date}`, members: [] };
  if (!isFunction(value) || types.isProxy(value)) return objectContents(reader, value);
  const author = reader.scripts.authorOf(value);
  if (author.kind === 'user') readFreeNames(reader, value, author.script, author.range, node);
  return functionContents(reader, value, author);
}

/** Reads the plain data below an object into its node. Functions, instances and tables get nodes of their own. */
function readData(reader: Reader, top: object, topContents: Contents, node: CodeNode): void {
  const table = new Column();
  const seen = new Map<object, number>([[top, 0]]);
  let level: [object, Column, inTable: boolean][] = [[top, table, false]];
  while (level.length > 0) {
    const next: typeof level = [];
    for (const [object, column, inTable] of level) {
      const { label, members, opaque } = object === top ? topContents : contentsOf(reader, object, node);
      const wide = members.length > WIDE;
      if (wide && !inTable && object !== top) {
        node.edges.push([valueNode(reader, object)]);
        continue;
      }
      if (opaque) node.opaque = true;
      column.write(reader.portable(label));
      for (const [key, member] of members) {
        column.write(reader.portable(key));
        const cell = column.child(wide ? `* ${typeof member}` : reader.portable(key));
        if (!isObject(member)) cell.write(reader.portable(primitiveText(member)));
        else if (seen.has(member)) cell.write(`same as ${seen.get(member)}`);
        else {
          seen.set(member, seen.size);
          const inline = isPlain(member) || ((wide || inTable) && !isFunction(member));
          cell.write(inline ? 'data' : 'edge');
          if (inline) next.push([member, cell, wide || inTable]);
          else node.edges.push([valueNode(reader, member)]);
        }
      }
    }
    level = next;
  }
  node.leaves.push(...table.leaves());
}
