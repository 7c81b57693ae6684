import { types } from 'node:util';
import { digest } from './graph.ts';
import type { Inspector } from './inspector.ts';
import type { Reader } from './reader.ts';
import {
  classOf,
  isFunction,
  isNative,
  isObject,
  type Member,
  ownMembers,
  ownValue,
  sourceOf,
} from './reflect.ts';

/** One object, one level deep. */
export interface Contents {
  /** Its type, and any state that is not in members. */
  label: string;
  members: Member[];
  /** It has state that cannot be seen. */
  opaque?: boolean;
  /** A package made it, and may keep some of its state elsewhere. */
  packaged?: boolean;
}

const PLAIN = new Set<unknown>([null, Object.prototype, Array.prototype, Map.prototype, Set.prototype]);

export const isPlain = (value: object): boolean =>
  !isFunction(value) && !types.isProxy(value) && PLAIN.has(Object.getPrototypeOf(value));

/** The state of the process is read at run time, like a file. It is no constant of the code. */
const AMBIENT = new Map<unknown, string>([
  [globalThis, 'globalThis'],
  [process, 'process'],
  [process.env, 'process.env'],
  [console, 'console'],
]);

export const isAmbient = (value: unknown): boolean => AMBIENT.has(value);

export function objectContents({ inspector, scripts, packageExports }: Reader, value: object): Contents {
  if (types.isProxy(value)) return { label: 'Proxy', members: inspector.internals(value).hidden };
  const name = AMBIENT.get(value) ?? packageExports.exporterOf(value);
  if (name) return { label: name, members: [] };
  const builtIn = builtInContents(value, inspector);
  const contents = builtIn ?? { label: 'Object', members: [] };
  const prototype: unknown = Object.getPrototypeOf(value);

  if (isObject(prototype) && !PLAIN.has(prototype)) {
    const type = classOf(prototype);
    const author = type && scripts.authorOf(type).kind;
    if (author === 'node' || author === 'native') {
      const label = String(ownValue(type, 'name'));
      // Sockets, timers, formatters and the like: what shows of them is noise, and what matters is hidden.
      if (!builtIn && !/^(Object|\w*Error)$/.test(label)) return { label, members: [], opaque: true };
      contents.label += ` ${label}`;
      if (builtIn && !Array.isArray(value) && !types.isNativeError(value)) return contents;
    } else {
      contents.members.push(['[[Prototype]]', type ?? prototype]);
      contents.packaged = author === 'package';
      contents.opaque ||= isIteratorPrototype(prototype);
    }
    if (hasPrivateFields(prototype)) {
      contents.members = contents.members.concat(
        inspector.internals(value).hidden.filter(([key]) => key[0] === '#'),
      );
    }
  }
  if (!types.isArrayBufferView(value)) {
    contents.members = contents.members.concat(
      ownMembers(value, types.isNativeError(value) ? ['stack'] : []),
    );
  }
  return contents;
}

function builtInContents(value: object, inspector: Inspector): Contents | undefined {
  const state = (label: string): Contents => ({ label, members: [] });
  const list = (label: string, items: unknown[]): Contents => ({
    label,
    members: items.map((item, i) => [`[${i}]`, item]),
  });
  if (Array.isArray(value)) return state('Array');
  if (Object.getPrototypeOf(value) === Object.prototype) return undefined;
  if (types.isMap(value)) return list('Map', [...Map.prototype.entries.call(value)]);
  if (types.isSet(value)) return list('Set', [...Set.prototype.values.call(value)]);
  if (types.isDate(value)) return state(`Date ${Date.prototype.getTime.call(value)}`);
  if (types.isRegExp(value)) return state(`RegExp ${new RegExp(value)}`);
  if (types.isArrayBufferView(value)) return state(`Bytes ${digest(value as NodeJS.ArrayBufferView)}`);
  if (types.isAnyArrayBuffer(value)) return state(`Bytes ${digest(new Uint8Array(value))}`);
  if (types.isNativeError(value)) return state('Error');
  if (types.isPromise(value) || types.isGeneratorObject(value)) return { ...state('Pending'), opaque: true };
  if (types.isWeakMap(value) || types.isWeakSet(value)) {
    // Its entries come in no steady order. An empty one, which is what a memo is at load, hides nothing.
    const [, entries] = inspector.internals(value).hidden.find(([key]) => key === '[[Entries]]') ?? [];
    return { ...state('Weak'), opaque: ownValue(entries, 'length') !== 0 };
  }
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === URL.prototype || prototype === URLSearchParams.prototype)
    return list('URL', [String(value)]);
  return undefined;
}

function isIteratorPrototype(prototype: object): boolean {
  const next = ownValue(prototype, 'next');
  return isFunction(next) && isNative(next);
}

const privateFieldUse = new WeakMap<object, boolean>();

/** Asking the inspector is too slow to do for every instance of every class. */
function hasPrivateFields(prototype: unknown): boolean {
  if (!isObject(prototype) || types.isProxy(prototype)) return false;
  let answer = privateFieldUse.get(prototype);
  if (answer === undefined) {
    const type = classOf(prototype);
    answer = (type && sourceOf(type).includes('.#')) || hasPrivateFields(Object.getPrototypeOf(prototype));
    privateFieldUse.set(prototype, answer);
  }
  return answer;
}
