export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = Object.freeze({});

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// Any field of a transcript can hold any type. These read one as what it should be, or as absent.

export const asFields = (value: unknown): Fields => (isFields(value) ? value : NO_FIELDS);

export const asString = (value: unknown) => (typeof value === 'string' && value !== '' ? value : undefined);

export const asCount = (value: unknown) =>
  typeof value === 'number' && Number.isSafeInteger(value) && value > 0 ? value : 0;

const utf8 = new TextDecoder();

/** The JSON object in these bytes, if they hold one. */
export function parseFields(bytes: Uint8Array): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(utf8.decode(bytes));
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Freezes a tree of plain data, with a stack of its own because JSON can nest deeper than calls can. */
export function deepFreeze<T extends object>(root: T): T {
  const pending: object[] = [];
  for (let node: object | undefined = root; node !== undefined; node = pending.pop()) {
    if (Array.isArray(node)) {
      for (const child of node) if (typeof child === 'object' && child !== null) pending.push(child);
    } else {
      for (const key in node) {
        const child = (node as Fields)[key];
        if (typeof child === 'object' && child !== null) pending.push(child);
      }
    }
    Object.freeze(node);
  }
  return root;
}
