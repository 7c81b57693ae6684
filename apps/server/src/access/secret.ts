import { randomBytes } from 'node:crypto';
import { appendFileSync, chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { StartError } from '../start-error.ts';

const SECRET_BYTES = 32;

/** The key that signs cookies. It is kept in a file so that a restart signs no one out. */
export function loadSecret(file: string): Buffer {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    appendFileSync(file, '', { mode: 0o600 });
    chmodSync(file, 0o600);
    // Two servers that start together may both append, and then agree on the first bytes.
    if (readFileSync(file).length < SECRET_BYTES) appendFileSync(file, randomBytes(SECRET_BYTES));
    return readFileSync(file).subarray(0, SECRET_BYTES);
  } catch (cause) {
    throw new StartError(`Cannot keep the login secret in ${file} (${String(cause)}).`, { cause });
  }
}
