import type { AnyNode, CallExpression } from 'acorn';
import { contains, literalText, type Syntax, specifierOf, type Variable } from './syntax.ts';

// What the syntax alone says about a variable: how it is used, and which code gives it its value.

export interface Access {
  /** `['a', 'b']` for `name.a.b`. */
  path: string[];
  /** Whether the last member is called, and so may read its owner through `this`. */
  called: boolean;
}

export function accessOf(identifier: AnyNode, syntax: Syntax): Access {
  const path: string[] = [];
  let node = identifier;
  for (let parent = syntax.parentOf(node); parent; parent = syntax.parentOf(node)) {
    if (parent.type === 'MemberExpression' && parent.object === node) {
      const { property, computed } = parent;
      const key = property.type === 'Identifier' && !computed ? property.name : literalText(property);
      if (key === undefined) break;
      path.push(key);
    } else if (parent.type !== 'ChainExpression') break;
    node = parent;
  }
  const user = syntax.parentOf(node);
  const called =
    user?.type === 'TaggedTemplateExpression' || (user?.type === 'CallExpression' && user.callee === node);
  return { path, called };
}

export interface Import {
  specifier: string;
  /** Undefined for the whole module. */
  name?: string;
}

export const nameOf = (node: AnyNode): string | undefined =>
  node.type === 'Identifier' ? node.name : literalText(node);

/** Where a variable comes from, if it is `import`ed or simply `require`d. */
export function importOf({ defs: [definition] }: Variable): Import | undefined {
  const { node, parent } = definition ?? {};
  if (node && parent?.type === 'ImportDeclaration') {
    const specifier = String(parent.source.value);
    if (node.type === 'ImportSpecifier') return { specifier, name: nameOf(node.imported) };
    return node.type === 'ImportDefaultSpecifier' ? { specifier, name: 'default' } : { specifier };
  }
  if (node?.type !== 'VariableDeclarator' || !node.init) return undefined;
  const specifier = literalText(specifierOf(node.init));
  if (specifier === undefined || node.init.type !== 'CallExpression') return undefined;
  if (node.id.type === 'Identifier') return { specifier };
  const parts = node.id.type === 'ObjectPattern' ? node.id.properties : [];
  const part = parts.find((one) => one.type === 'Property' && one.value === definition?.name);
  return part?.type === 'Property' && !part.computed ? { specifier, name: nameOf(part.key) } : undefined;
}

export const isParameter = ({ defs: [definition] }: Variable): boolean =>
  !definition || definition.type === 'Parameter' || definition.type === 'CatchClause';

export function declarationsOf(variable: Variable, syntax: Syntax): AnyNode[] {
  const { block } = variable.scope;
  if (block.type === 'ForOfStatement' || block.type === 'ForInStatement') return [block.left, block.right];
  return variable.defs
    .filter(({ type }) => type !== 'ImportBinding')
    .map(({ node }) => (node.type === 'VariableDeclarator' ? statementAround(node, variable, syntax) : node));
}

/** The code, other than its declaration, that assigns to the variable or changes what it holds. */
export function writersOf(variable: Variable, syntax: Syntax): AnyNode[] {
  const writers = variable.references.flatMap(({ identifier }) => {
    const user = syntax
      .ancestors(identifier)
      .find(({ type }) => !/^(Member|Chain)Expression$|Pattern$|^Property$/.test(type));
    const writes =
      (user?.type === 'AssignmentExpression' && contains(user.left, identifier)) ||
      (user?.type === 'CallExpression' && mayChange(user, identifier, variable, syntax));
    return user && writes ? [statementAround(user, variable, syntax)] : [];
  });
  return [...new Set(writers)];
}

function mayChange(call: CallExpression, use: AnyNode, variable: Variable, syntax: Syntax): boolean {
  const method = (call.callee.type === 'MemberExpression' && nameOf(call.callee.property)) || '';
  const isReceiver = call.callee.start === use.start;
  if (!isReceiver && call.arguments[0]?.start !== use.start) return false;
  if ((isReceiver ? /^(push|unshift|splice|fill|set|add|append)$/ : /^(assign|defineProperty)$/).test(method))
    return true;
  // Any other call that is made at load, for its effect alone, may be setting the value up.
  const consumer = syntax
    .ancestors(call)
    .find(
      ({ type, start }) =>
        type !== 'AwaitExpression' && !(start === call.start && type.endsWith('Expression')),
    );
  return consumer?.type === 'ExpressionStatement' && !functionBetween(call, variable, syntax);
}

const ancestorsInScope = (node: AnyNode, { scope: { block } }: Variable, syntax: Syntax) => {
  const ancestors = syntax.ancestors(node);
  const body = 'params' in block ? block.body : block;
  return ancestors.slice(0, Math.max(0, ancestors.indexOf(body)));
};

const functionBetween = (node: AnyNode, variable: Variable, syntax: Syntax) =>
  ancestorsInScope(node, variable, syntax).some(({ type }) => type.includes('Function'));

/** With the `if`s and loops that decide whether it runs, unless it is part of some function. */
function statementAround(node: AnyNode, variable: Variable, syntax: Syntax): AnyNode {
  if (functionBetween(node, variable, syntax)) return node;
  const outermost = ancestorsInScope(node, variable, syntax).at(-1);
  return outermost && !outermost.type.endsWith('Declaration') ? outermost : node;
}

/** What an ES module exports under a name: a variable, an expression or another module's export. */
export function exportOf(name: string, syntax: Syntax): Variable | AnyNode | Import | undefined {
  for (const statement of syntax.program.body) {
    if (statement.type === 'ExportDefaultDeclaration' && name === 'default') return statement.declaration;
    if (statement.type !== 'ExportNamedDeclaration') continue;
    const declared = syntax.topLevel.get(name);
    if (statement.declaration && declared?.defs.some(({ node }) => contains(statement, node)))
      return declared;
    const local = statement.specifiers.find(({ exported }) => nameOf(exported) === name)?.local;
    if (!local) continue;
    const specifier = literalText(statement.source);
    return specifier ? { specifier, name: nameOf(local) } : syntax.topLevel.get(nameOf(local) ?? '');
  }
  return undefined;
}
