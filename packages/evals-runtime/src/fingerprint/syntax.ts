import { type AnyNode, type Program, parse } from 'acorn';
import { analyze } from 'eslint-scope';

export interface Range {
  start: number;
  end: number;
}

/** The parts of eslint-scope's model that are used here, in terms of acorn's nodes. */
export interface Variable {
  name: string;
  scope: { block: AnyNode };
  defs: { type: string; name: AnyNode; node: AnyNode; parent?: AnyNode | null }[];
  references: Reference[];
}

export interface Reference {
  identifier: AnyNode & { name: string };
  resolved: Variable | null;
}

interface ScopeModel {
  scopes: { block: AnyNode; variables: Variable[]; references: Reference[] }[];
}

export const contains = (outer: Range, inner: Range): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** One script, parsed: what a stretch of it refers to. */
export class Syntax {
  readonly program: Program;
  readonly topLevel = new Map<string, Variable>();
  readonly #parents = new Map<AnyNode, AnyNode>();
  readonly #references: Reference[];
  readonly #thisUses: AnyNode[] = [];
  readonly #dynamicImports: AnyNode[] = [];

  constructor(code: string, format: 'module' | 'commonjs') {
    this.program = parse(code, { ecmaVersion: 'latest', sourceType: format, ranges: true });
    const options = { ecmaVersion: 2025, sourceType: format, optimistic: true, ignoreEval: true } as const;
    const { scopes } = analyze(
      this.program as Parameters<typeof analyze>[0],
      options,
    ) as unknown as ScopeModel;
    for (const scope of scopes.filter(({ block }) => block === this.program)) {
      for (const variable of scope.variables)
        if (variable.defs[0]) this.topLevel.set(variable.name, variable);
    }
    this.#references = scopes
      .flatMap((scope) => scope.references)
      .sort((a, b) => a.identifier.start - b.identifier.start);
    this.#index();
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    return this.#parents.get(node);
  }

  /** The nodes around a node, innermost first. */
  ancestors(node: AnyNode): AnyNode[] {
    const found: AnyNode[] = [];
    for (let next = this.parentOf(node); next; next = this.parentOf(next)) found.push(next);
    return found;
  }

  /** Uses of names that are declared outside the range, or nowhere. */
  freeReferences(range: Range): Reference[] {
    return within(this.#references, range, ({ identifier }) => identifier).filter(
      ({ resolved }) => !resolved || !contains(range, resolved.defs[0]?.name ?? resolved.scope.block),
    );
  }

  usesThis(range: Range): boolean {
    return within(this.#thisUses, range, (node) => node).length > 0;
  }

  /** The function or field whose `this` an arrow function in the range borrows from outside it. */
  borrowedThis(range: Range): AnyNode | undefined {
    const bindsThis = ({ type }: AnyNode) =>
      /^(FunctionExpression|FunctionDeclaration|PropertyDefinition|StaticBlock)$/.test(type);
    return within(this.#thisUses, range, (node) => node)
      .map((use) => this.ancestors(use).find(bindsThis))
      .find((binder) => binder && !contains(range, binder));
  }

  /** What `import()` and `require()` ask for in the range. Undefined stands for a computed specifier. */
  dynamicImports(range: Range): (string | undefined)[] {
    return within(this.#dynamicImports, range, (node) => node).map(literalText);
  }

  #index(): void {
    const nodes: AnyNode[] = [this.program];
    for (const node of nodes) {
      if (node.type === 'ThisExpression' || node.type === 'Super') this.#thisUses.push(node);
      const specifier = specifierOf(node);
      if (specifier) this.#dynamicImports.push(specifier);
      for (const child of Object.values(node).flat()) {
        if (typeof child?.type !== 'string') continue;
        this.#parents.set(child, node);
        nodes.push(child);
      }
    }
    for (const list of [this.#thisUses, this.#dynamicImports]) list.sort((a, b) => a.start - b.start);
  }
}

/** The argument of `import()` or `require()`. */
export function specifierOf(node: AnyNode): AnyNode | undefined {
  if (node.type === 'ImportExpression') return node.source;
  if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier') return undefined;
  return node.callee.name === 'require' ? node.arguments[0] : undefined;
}

export function literalText(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === 'Literal') return String(node.value);
  if (node?.type !== 'TemplateLiteral' || node.expressions.length > 0) return undefined;
  return node.quasis[0]?.value.cooked ?? undefined;
}

function within<Item>(sorted: Item[], range: Range, placeOf: (item: Item) => Range): Item[] {
  const firstFrom = (position: number) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (placeOf(sorted[middle] as Item).start < position) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return sorted.slice(firstFrom(range.start), firstFrom(range.end));
}
