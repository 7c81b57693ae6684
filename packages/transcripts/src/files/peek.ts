import { join } from 'node:path';
import { asString, parseFields } from '../json.ts';
import { timeOf } from '../session/fields.ts';
import type { SessionFiles } from '../types.ts';
import { eachLine } from './lines.ts';

/** Most files end in short lines, so the longer tail is seldom read. */
const TAIL_BYTES = [4096, 65_536];
// Quotes inside a JSON string are escaped, so this matches fields and never text.
const TIMESTAMP = /"timestamp": ?"([^"]{10,40})"/g;

/** Roughly when a session ended, in epoch milliseconds: enough to order sessions that have not been read. */
export function peekEndedAt({ dir, files: [main] }: SessionFiles): number | undefined {
  if (!main) return undefined;
  let endedAt: number | undefined;
  try {
    for (const tail of TAIL_BYTES) {
      // The first line is cut, and may be the only one, so it is searched rather than parsed.
      eachLine(join(dir, main.name), { start: Math.max(0, main.size - tail), end: main.size }, (bytes) => {
        for (const [, timestamp] of bytes.toString('latin1').matchAll(TIMESTAMP)) {
          endedAt = timeOf({ timestamp }) ?? endedAt;
        }
      });
      if (endedAt !== undefined || main.size <= tail) break;
    }
  } catch {
    // Reading the session proper will report what is wrong with it.
  }
  return endedAt;
}

/** The first session id in a file: all that ties a flat agent to its parent. */
export function peekSessionId(path: string, size: number): string | undefined {
  let sessionId: string | undefined;
  eachLine(path, { end: size }, (bytes) => {
    sessionId = asString(parseFields(bytes)?.sessionId);
    return sessionId !== undefined;
  });
  return sessionId;
}
