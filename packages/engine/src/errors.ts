/** The session, item or view that was named does not exist. */
export class NotFoundError extends Error {}
