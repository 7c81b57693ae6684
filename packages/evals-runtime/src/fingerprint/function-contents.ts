import type { Contents } from './contents.ts';
import { lookUp } from './inspector.ts';
import type { Reader } from './reader.ts';
import { type AnyFunction, type Member, ownMembers, ownValue, sourceOf } from './reflect.ts';
import type { Author } from './scripts.ts';

/** All of a function but, for the user's own, the variables that it refers to. */
export function functionContents(
  { inspector, packageExports }: Reader,
  fn: AnyFunction,
  author: Author,
): Contents {
  const name = ownValue(fn, 'name');
  const label = `${author.kind} function ${typeof name === 'string' ? name : ''}`;
  const { hidden, scopes } = inspector.internals(fn);
  const properties = (skip: string[]): Member[] => [
    ...ownMembers(fn, ['arguments', 'caller', 'length', 'name', ...skip]),
    ...hidden,
    ...(sourceOf(fn).startsWith('class') ? [['extends', Object.getPrototypeOf(fn)] satisfies Member] : []),
  ];
  // Parsing a package's functions would be slow. Every word in one is taken for a variable instead.
  const captured = (from: typeof scopes): Member[] =>
    [
      ...new Set(from.length > 0 ? sourceOf(fn).match(/(?<![\w$])(?<![^.]\.)[\p{L}_$][\p{L}\w$]*/gu) : []),
    ].flatMap((word) => {
      const found = word === 'require' || word === 'module' ? undefined : lookUp(from, word);
      return found ? [[`captured ${word}`, found.value]] : [];
    });

  switch (author.kind) {
    case 'user':
      return { label: `${label} ${author.script.slice(author.range)}`, members: properties([]) };
    case 'native':
      // A built-in without a name was made for one object, such as a formatter or a promise.
      return {
        label,
        members: hidden.length > 0 ? properties([]) : [],
        opaque: name === '' && fn !== Function.prototype,
      };
    case 'node':
      return { label, members: captured(scopes.slice(0, -1)) };
    case 'package': {
      // The version stands for the package's top level. What its factories were handed is the user's.
      const packageLabel = `${label} ${author.name} ${sourceOf(fn)}`;

      const members = captured(scopes.filter(({ description }) => description !== 'Module'));
      const isExported =
        packageExports.exporterOf(fn) || (members.length > 0 && packageExports.isExportedBy(author.name, fn));
      if (isExported) return { label: packageLabel, members: [] };
      return {
        label: packageLabel,
        members: [...members, ...properties(members.length > 0 ? [] : ['prototype'])],
        packaged: members.length > 0,
      };
    }
  }
}
