import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createClient } from '../../dist/client.js';
import { Sandbox } from '../support/sandbox.ts';

export const ADA = { username: 'ada', password: 'pa:ss wörd' };
export const AS_ADA = { args: ['--auth-user', `${ADA.username}:${ADA.password}`], auth: ADA };

/** Its tool call fails. */
export const CHECKOUT = { projectName: 'shop', sessionId: 'checkout' };
/** It passes everything. */
export const SEARCH = { projectName: 'shop', sessionId: 'search' };
/** Its tool call fails, and until the gate `mended` opens, an eval and the alert throw on it. */
export const DRAFT = { projectName: 'blog', sessionId: 'draft' };

export const EVALS = `
const isBroken = (sessionId) => sessionId === 'draft' && !existsSync(process.env.TEST_DIR + '/gate-mended');
app.eval('tools-succeed', ({ session }) => ({ pass: session.toolCalls.every(({ status }) => status === 'ok') }));
app.eval('judged', ({ sessionId }) => {
  if (isBroken(sessionId)) throw new Error('The judge is away');
  return { pass: true };
});
app.enrich('size', ({ stats }) => ({ turns: stats.turnCount }));
app.action('note', ({ evalResults }) => ({ status: 'success', output: 'Passed: ' + evalResults['tools-succeed'].pass }));
app.alert('notify', ({ sessionId }) => {
  if (isBroken(sessionId)) throw new Error('The webhook is down');
});
app.dashboard
  .view('places')
  .filter('__proto__', ({ projectName }) => projectName)
  .aggregate('count', { collect: () => ({ one: 1 }), reduce: (all) => [{ sessions: all.length }] });
`;

/** A server on three sessions, for tests that share one. */
export async function openShop({ args = [], evals = EVALS, auth } = {}) {
  const box = new Sandbox();
  box.evals(evals);
  for (const [{ projectName, sessionId }, prompt, error] of [
    [CHECKOUT, 'The basket is empty', true],
    [SEARCH, 'Results come slowly', false],
    [DRAFT, 'Write a post', true],
  ]) {
    const build = (session) =>
      session
        .prompt(prompt)
        .tool('Bash', { command: 'make' }, 'Ran', { error })
        .reply('Done.')
        .title(`Fix the ${sessionId}`);
    box.session(sessionId, build, { projectName, cwd: join('/work', projectName) });
  }

  let server = await box.serve(...args);
  const { url, port } = server;
  return {
    box,
    url,
    client: createClient({ url, auth }),
    async restart() {
      await server.stop();
      server = await box.serve(...args, '--port', String(port));
    },
    close: () => box.dispose(),
  };
}

export type Shop = Awaited<ReturnType<typeof openShop>>;

/** Gathers a subscription's events, and the error that ends it, until the test is over. */
export function follow(procedure, input) {
  const stream = { events: [], error: undefined };
  const { unsubscribe } = procedure.subscribe(input, {
    onData: (event) => stream.events.push(event),
    onError: (error) => Object.assign(stream, { error }),
  });
  onTestFinished(unsubscribe);
  return stream;
}

export const post = (url, body = {}, headers = {}) =>
  fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
