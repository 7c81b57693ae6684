/** Redis or the server cannot be used as the flags say. The message is for the user, and holds no password. */
export class RemoteError extends Error {
  override name = 'RemoteError';
}

/** `fetch` keeps the reason in `cause`, and a refusal on several addresses has only a code. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return reasonOf(error.cause);
  return error.message || ('code' in error ? String(error.code) : error.name);
}
