import type { Debugger } from 'node:inspector';
import { type Range, Syntax, type Variable } from './syntax.ts';

/** Finds functions in a script's text from the places that the inspector gives. */
export class ScriptText {
  readonly code: string;
  readonly #lineStarts = [0];

  constructor(code: string) {
    this.code = code;
    for (const match of code.matchAll(/\r\n|[\n\r\u2028\u2029]/g)) {
      this.#lineStarts.push(match.index + match[0].length);
    }
  }

  /** A function's location is somewhere within its source: at its parameters, or its constructor's. */
  find(source: string, { lineNumber, columnNumber = 0 }: Debugger.Location): Range | undefined {
    const offset = (this.#lineStarts[lineNumber] ?? Number.NaN) + columnNumber;
    const from = Math.max(0, offset - source.length);
    const found = this.code.slice(from, offset + source.length).lastIndexOf(source);
    return found < 0 ? undefined : { start: from + found, end: from + found + source.length };
  }

  /** Line ends are left out of it, as a checkout on another system may change them. */
  slice({ start, end }: Range): string {
    return this.code.slice(start, end).replaceAll('\r\n', '\n');
  }
}

/** One of the user's scripts, as it ran in this process. */
export class LocalScript extends ScriptText {
  readonly path: string;
  /** The values of its top-level variables. */
  readonly values: Record<string, unknown>;
  readonly #format: 'module' | 'commonjs';
  #syntax: Syntax | undefined;

  constructor(path: string, format: 'module' | 'commonjs', code: string, values: Record<string, unknown>) {
    super(code);
    this.path = path;
    this.#format = format;
    this.values = values;
  }

  /** Empty if the script cannot be parsed. */
  get syntax(): Syntax {
    try {
      this.#syntax ??= new Syntax(this.code, this.#format);
    } catch {
      this.#syntax = new Syntax('', this.#format);
    }
    return this.#syntax;
  }

  /** False for syntax that V8 knows and the parser does not, or that is nested too deeply for it. */
  get isParsed(): boolean {
    return this.syntax.program.body.length > 0;
  }

  isTopLevel(variable: Variable): boolean {
    return variable.scope.block === this.syntax.program;
  }
}
