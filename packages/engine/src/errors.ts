/** What was asked for does not exist. */
export class NotFoundError extends Error {
  override name = 'NotFoundError';
}

/** The request is understood, and cannot be carried out. The message says why. */
export class RefusedError extends Error {
  override name = 'RefusedError';
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
