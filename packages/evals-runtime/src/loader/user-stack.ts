import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** An error's stack without Claudeye's frames and Node's, and with paths in place of file URLs. */
export function userStack(error: unknown, distDir: string = import.meta.dirname): string | undefined {
  const stack: unknown = Object(error).stack;
  if (typeof stack !== 'string') return undefined;
  const isFrame = (line: string) => /^\s+at /.test(line);
  const isForeign = (frame: string) =>
    frame.includes(distDir + sep) || /[( ]node:|\((<anonymous>|native|index \d+)\)$/.test(frame);
  return stack
    .split('\n')
    .map((line, index) => (isFrame(line) || index === 0 ? withPaths(line) : line))
    .filter((line) => !(isFrame(line) && isForeign(line)))
    .join('\n');
}

function withPaths(line: string): string {
  return line.replace(/file:\/\/\/\S*/, (url) => {
    try {
      return fileURLToPath(url);
    } catch {
      return url;
    }
  });
}
