/** The server cannot start. The message is one line, meant for the user. */
export class StartError extends Error {
  override name = 'StartError';
}
