/** Left behind by each local script when it has run. */
export interface ModuleHandle {
  path: string;
  /** How it ran, which for a required ES module is not how it is written. */
  format: 'module' | 'commonjs';
  /** Never called. It closes over every top-level variable, for the inspector to read. */
  closure: () => unknown;
}

// The user's modules can reach the loader through nothing but a global.
const KEY = 'claudeye.moduleHandles';

export function moduleHandles(): ModuleHandle[] {
  const key = Symbol.for(KEY);
  const globals: Record<symbol, ModuleHandle[] | undefined> = globalThis;
  globals[key] ??= [];
  return globals[key];
}

/** Appends to the code, so that no line or function changes. A possible `eval` makes V8 keep every variable. */
export function withHandle(code: string, path: string, format: ModuleHandle['format']): string {
  const handle = `{ path: ${JSON.stringify(path)}, format: '${format}', closure: () => eval('') }`;
  return `${code}\n;(globalThis[globalThis.Symbol.for('${KEY}')] ??= []).push(${handle});`;
}
