import ts from '@typescript/typescript6';

/**
 * A declaration file with the type aliases that `file` exports, each written out in full with its doc comments.
 * It is for types of JSON that are inferred from code which is not to be published.
 */
export function writeOut(file: ts.SourceFile, checker: ts.TypeChecker): string {
  const module = checker.getSymbolAtLocation(file);
  if (!module) throw new Error(`${file.fileName} is not a module.`);

  /** The types that are being written, outermost first. */
  const enclosing = new Set<ts.Type>();
  /** A type that holds itself needs a name to do so. */
  const recursive = new Map<ts.Type, string>();
  const aliases: string[] = [];

  function write(type: ts.Type, path: string): string {
    if (enclosing.has(type) && !recursive.has(type)) recursive.set(type, `Nested${recursive.size + 1}`);
    const known = recursive.get(type);
    if (known) return known;

    enclosing.add(type);
    const text = structureOf(type, path);
    enclosing.delete(type);

    const name = recursive.get(type);
    if (name) aliases.push(`type ${name} = ${text};`);
    return name ?? text;
  }

  function structureOf(type: ts.Type, path: string): string {
    if (type.flags & ts.TypeFlags.Any) throw new Error(`${path} is any.`);
    if (type.getCallSignatures().length > 0)
      throw new Error(`${path} is a function, which JSON cannot hold.`);
    if (type.isUnion()) {
      return type.types
        .map((member) => write(member, path))
        .join(' | ')
        .replace(/\bfalse \| true\b/, 'boolean');
    }
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) {
      return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
    }

    const generic = type.getSymbol()?.name ?? '';
    const items = () => checker.getTypeArguments(type as ts.TypeReference);
    if (checker.isTupleType(type)) return `[${items().map((item) => write(item, path))}]`;
    if (['Array', 'ReadonlyArray', 'AsyncIterable'].includes(generic)) {
      return `${generic}<${write(items()[0] ?? checker.getNeverType(), path)}>`;
    }

    const indexes = checker
      .getIndexInfosOfType(type)
      .map((index) => `[key: ${write(index.keyType, path)}]: ${write(index.type, path)};`);
    const members = [...type.getProperties().map((property) => propertyOf(property, path)), ...indexes];
    return members.length === 0 ? '{}' : `{\n${members.join('\n').replace(/^/gm, '  ')}\n}`;
  }

  function propertyOf(property: ts.Symbol, path: string): string {
    const name = /^[a-z_]\w*$/i.test(property.name) ? property.name : JSON.stringify(property.name);
    const optional = property.flags & ts.SymbolFlags.Optional ? '?' : '';
    return `${docOf(property)}${name}${optional}: ${write(checker.getTypeOfSymbol(property), `${path}.${name}`)};`;
  }

  function docOf(symbol: ts.Symbol): string {
    const doc = ts.displayPartsToString(symbol.getDocumentationComment(checker));
    return doc && `/** ${doc} */\n`;
  }

  for (const symbol of checker.getExportsOfModule(module)) {
    const text = write(checker.getDeclaredTypeOfSymbol(symbol), symbol.name);
    aliases.push(`${docOf(symbol)}export type ${symbol.name} = ${text};`);
  }
  return aliases.join('\n\n');
}
