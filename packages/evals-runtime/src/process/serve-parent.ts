import { createBirpc } from 'birpc';

/** The other end of a `Child`: answers the parent's calls with `api`, and ends when the parent does. */
export function serveParent<Events extends object>(api: object) {
  const send = process.send?.bind(process);
  if (!send) throw new Error('This script is started by Claudeye. Run `claudeye` instead.');
  process.on('disconnect', process.exit.bind(process, 0));
  return createBirpc<Events, object>(api, {
    post: (rpc) => send({ rpc }, () => {}),
    on: (receive) => process.on('message', (message: { rpc: unknown }) => receive(message.rpc)),
    // An Error has no enumerable fields, and would arrive empty.
    serialize: (rpc) => (rpc.e instanceof Error ? { ...rpc, e: { ...rpc.e, message: rpc.e.message } } : rpc),
    timeout: -1,
  });
}
