import { readSource } from './origins.ts';
import type { Reader } from './reader.ts';

const SET_UP = /^(?:Object\.\w+\(\s*)?(?:process\.env\b|([A-Z]\w*)\.prototype\b)/;

/**
 * The top-level statements that set an environment variable or patch a built-in. No name leads from
 * a function to them, so every root counts them.
 */
export function ambientNode(reader: Reader): number {
  return reader.graph.share('ambient', (node) => {
    const scripts = reader.scripts.local.filter(({ code }) => /process\.env|\.prototype/.test(code));
    for (const script of scripts.sort((a, b) => (a.path < b.path ? -1 : 1))) {
      const { program, topLevel } = script.syntax;
      const statements = program.body.filter((statement) => {
        const match = statement.type === 'ExpressionStatement' && SET_UP.exec(script.slice(statement));
        return match && !topLevel.has(match[1] ?? '');
      });
      readSource(reader, script, statements, node);
    }
  });
}
