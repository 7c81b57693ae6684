import type { AnyNode } from 'acorn';
import type { LocalScript } from './local-script.ts';
import type { Reader } from './reader.ts';
import type { CodeNode } from './reading.ts';
import { type AnyFunction, classOf, isFunction, isObject, ownMembers, ownValue } from './reflect.ts';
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
  const member = binder.type === 'FunctionExpression' ? script.syntax.parentOf(binder) : binder;
  const candidates = member ? receiversOf(reader, script, member) : [];
  const runsOnce =
    member?.type === 'PropertyDefinition' ||
    (member?.type === 'MethodDefinition' && member.kind === 'constructor');
  const holders = candidates.filter((candidate) =>
    ownMembers(candidate).some(([, value]) => value === arrow),
  );
  const owners = runsOnce && holders.length === 1 ? holders : candidates;
  if (owners.length !== 1) node.opaque = true;
  // The heap has no steady order.
  const sorted = owners
    .map((owner) => ({ owner, key: outline(owner) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  for (const { owner } of sorted) node.edges.push([valueNode(reader, owner)]);
}

/** What `this` may be in a member of a top-level class. */
function receiversOf({ inspector }: Reader, script: LocalScript, member: AnyNode): object[] {
  const [body, definition, declarator] = script.syntax.ancestors(member);
  const named = declarator?.type === 'VariableDeclarator' ? declarator : definition;
  if (body?.type !== 'ClassBody' || !named || !('id' in named) || !named.id) return [];
  const type = script.values[nameOf(named.id) ?? ''];
  const prototype = ownValue(type, 'prototype');
  if (!isFunction(type) || !isObject(prototype)) return [];
  const isStatic = member.type === 'StaticBlock' || ('static' in member && member.static);
  return isStatic ? [type] : inspector.heirs(prototype).filter((heir) => !classOf(heir));
}

const outline = (owner: object) =>
  ownMembers(owner)
    .map(([, value]) => (isObject(value) ? '' : primitiveText(value)))
    .join();
