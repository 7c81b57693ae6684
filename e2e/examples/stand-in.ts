import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A local server for the length of a test. `answer` gives `[status, body]`, or nothing to leave a request open. */
export async function standIn(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { url: path, headers } = incoming;
    const request = { path, headers, body: await json(incoming), closed: once(response, 'close') };
    const [status, body] = answer(request, requests.push(request)) ?? [];
    if (status) response.writeHead(status).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
