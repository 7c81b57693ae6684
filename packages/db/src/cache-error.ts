/** The cache cannot be used. The message names the file and the cause, and is meant for the user. */
export class CacheError extends Error {
  override name = 'CacheError';
}

const ADVICE: [code: RegExp, advice: string][] = [
  [/^SQLITE_(CORRUPT|NOTADB)/, 'is damaged. Move it away to start afresh, or pass another --cache-path'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'cannot grow, because the disk is full'],
  [/^SQLITE_IOERR/, 'cannot be written. The disk may be full'],
  [/^ERR_DLOPEN_FAILED$/, "needs SQLite's binding, which was built for another Node. Install Claudeye again"],
  [/^SQLITE_BUSY/, 'is locked by another process'],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|E[A-Z]+$)/, 'cannot be written. Pass a writable --cache-path'],
];

/** Turns a storage failure into a `CacheError`, and leaves any other error as it is. */
export function explainCacheFailure(error: unknown, file: string): unknown {
  if (!(error instanceof Error && 'code' in error)) return error;
  const advice = ADVICE.find(([code]) => code.test(String(error.code)))?.[1];
  return advice
    ? new CacheError(`The cache ${file} ${advice} (${error.message.replace(/\s+/g, ' ')}).`, { cause: error })
    : error;
}
