import { types } from 'node:util';

// Ways to look at a value that run none of the user's code.

export type AnyFunction = (...args: never[]) => unknown;

export const isFunction = (value: unknown): value is AnyFunction => typeof value === 'function';

export const isObject = (value: unknown): value is object =>
  isFunction(value) || (typeof value === 'object' && value !== null);

export const sourceOf = (fn: AnyFunction): string => Function.prototype.toString.call(fn);

export const isNative = (fn: AnyFunction): boolean => sourceOf(fn).endsWith('{ [native code] }');

export function ownProperty(owner: unknown, key: PropertyKey): PropertyDescriptor | undefined {
  return isObject(owner) && !types.isProxy(owner) ? Object.getOwnPropertyDescriptor(owner, key) : undefined;
}

export const ownValue = (owner: unknown, key: PropertyKey): unknown => ownProperty(owner, key)?.value;

export type Member = [key: string, value: unknown];

/** An accessor counts by its functions. */
export function ownMembers(owner: object, skip: readonly PropertyKey[] = []): Member[] {
  const members: Member[] = [];
  if (types.isProxy(owner)) return members;
  for (const key of Reflect.ownKeys(owner)) {
    const property = skip.includes(key) ? undefined : Object.getOwnPropertyDescriptor(owner, key);
    if (!property) continue;
    if ('value' in property) members.push([String(key), property.value]);
    else members.push([`get ${String(key)}`, property.get], [`set ${String(key)}`, property.set]);
  }
  return members;
}

/** The class whose instances have this prototype. */
export function classOf(prototype: unknown): AnyFunction | undefined {
  const owner = ownValue(prototype, 'constructor');
  return isFunction(owner) && ownValue(owner, 'prototype') === prototype ? owner : undefined;
}
