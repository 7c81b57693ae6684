/** Heads the stack with the place of a syntax error, as Node does for a script. */
export function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof SyntaxError) {
      const position = positionOf(error, text);
      error.stack = `${path}:${text.slice(0, position).split('\n').length}\n${error.stack}`;
    }
    throw error;
  }
}

/** V8 gives either a position, or the token with up to ten characters on each side. */
function positionOf({ message }: SyntaxError, text: string): number {
  const [, token = '', cut, excerpt] = /^Unexpected token '(.)', (\.{3})?"(.*)"/s.exec(message) ?? [];
  if (excerpt) return cut ? text.indexOf(excerpt) + 10 : text.indexOf(token);
  return Number(/position (\d+)/.exec(message)?.[1] ?? text.length);
}
