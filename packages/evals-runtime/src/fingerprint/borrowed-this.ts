import type { AnyNode } from 'acorn';
import type { LocalScript } from './local-script.ts';
import type { Reader } from './reader.ts';
import type { CodeNode } from './reading.ts';
import { type AnyFunction, classOf, isObject, ownMembers, ownValue } from './reflect.ts';
import { primitiveText, valueNode } from './values.ts';
import { nameOf } from './variables.ts';

/**
 * The inspector does not show an arrow function's `this`. For an arrow made in a class it is one of that
 * class's live instances: the one that holds the arrow, or else any of them.
 */
export function readBorrowedThis(
  reader: Reader,
  arrow: AnyFunction,
  script: LocalScript,
  binder: AnyNode,
  node: CodeNode,
): void {
  const [member, body, definition, declarator] = [binder, ...script.syntax.ancestors(binder)].slice(
    binder.type === 'FunctionExpression' ? 1 : 0,
  );
  const named = [declarator, definition].find((owner) => owner && 'id' in owner && owner.id);
  const name =
    body?.type === 'ClassBody' && named && 'id' in named && named.id ? nameOf(named.id) : undefined;
  const type = name && script.values[name];
  const isStatic = member?.type === 'StaticBlock' || (member && 'static' in member && member.static);
  const prototype = ownValue(type, 'prototype');

  const candidates = !isObject(prototype)
    ? []
    : isStatic
      ? [type]
      : reader.inspector.heirs(prototype).filter((heir) => !classOf(heir));
  const holders = candidates.filter(
    (one) => isObject(one) && ownMembers(one).some(([, value]) => value === arrow),
  );
  const isField =
    member?.type === 'PropertyDefinition' ||
    (member?.type === 'MethodDefinition' && member.kind === 'constructor');
  const owners = isField && holders.length === 1 ? holders : candidates;
  if (owners.length !== 1) node.opaque = true;
  // The heap has no steady order.
  const sorted = owners
    .map((owner) => ({ owner, key: outline(owner) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  for (const { owner } of sorted) node.edges.push([valueNode(reader, owner)]);
}

const outline = (owner: unknown) =>
  isObject(owner)
    ? ownMembers(owner)
        .map(([, value]) => (isObject(value) ? '' : primitiveText(value)))
        .join()
    : '';
