import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '../support/test.ts';
import { standIn } from './stand-in.ts';

const EXAMPLES = fileURLToPath(new URL('../../examples', import.meta.url));
const read = (name: string) => readFileSync(join(EXAMPLES, name), 'utf8');

/** Copies an example to where nothing is installed, as a user would, and makes it the evals file. */
function use(box, name: string) {
  box.evalsFile = box.write(name, read(name));
}

test('the README lists every example', () => {
  const listed = [...read('README.md').matchAll(/\]\((.+\.js)\)/g)].map(([, name]) => name);
  expect(listed.sort()).toEqual(
    readdirSync(EXAMPLES)
      .filter((name) => name.endsWith('.js'))
      .sort(),
  );
});

test('starter: init writes it, and it fails a session with evidence and an alert', async ({ box }) => {
  await box.cli(['init', './my-evals.js']);
  box.evalsFile = join(box.dir, 'my-evals.js');
  expect(readFileSync(box.evalsFile, 'utf8')).toBe(read('starter.js'));
  box.session('clumsy', (session) => {
    session.prompt('Find the config');
    for (const file_path of ['a', 'b', 'c'])
      session.tool('Read', { file_path }, 'No such file', { error: true });
    session.tool('Read', { file_path: 'd' }, 'port = 1').reply('It is in d.');
  });

  const { code, results, stderr } = await box.run();

  const named = Object.fromEntries(results.map((result) => [result.name, result]));
  expect(named['few-tool-errors']).toMatchObject({ pass: false, score: 0.25, evidence: { length: 3 } });
  expect(named.overview.data.Turns).toBe(1);
  expect(stderr).toContain('1 failed: clumsy');
  expect(code).toBe(1);
});

test('slack-alert: posts failures alone, as plain text, and tries again after a refusal', async ({ box }) => {
  const slack = await standIn((_request, count) => (count === 1 ? [429, 'rate_limited'] : [200, 'ok']));
  box.env.SLACK_WEBHOOK_URL = `${slack.url}/hook`;
  use(box, 'slack-alert.js');
  box.session('fine');
  box.session('cut-off', (session) => session.prompt('Go').apiError(), { projectName: '<!channel>' });

  await box.run();

  expect(slack.requests.map(({ path }) => path)).toEqual(['/hook', '/hook']);
  expect(slack.requests[1].body.text.split('\n')).toEqual([
    'A session in &lt;!channel&gt; failed: cut-off',
    expect.stringContaining('• ended-on-api-error: '),
  ]);
});

describe('model-judge', () => {
  async function judgeWith(box, answer) {
    const api = await standIn(answer);
    box.env = { ANTHROPIC_BASE_URL: api.url, ANTHROPIC_API_KEY: 'first-key' };
    use(box, 'model-judge.js');
    box.session('partial', (session) => session.prompt('Fix a and b').reply('I fixed a.'));
    return api;
  }

  test('retries an overloaded API, and does not pay twice when the key changes', async ({ box }) => {
    const verdict = { content: [{ type: 'tool_use', input: { pass: false, reason: 'b is left.' } }] };
    const api = await judgeWith(box, (_request, count) => (count === 1 ? [529, {}] : [200, verdict]));

    expect((await box.run()).results).toMatchObject([
      { pass: false, message: 'b is left.', evidence: [{ line: 1 }] },
    ]);
    expect(api.requests[1]).toMatchObject({
      path: '/v1/messages',
      headers: { 'x-api-key': 'first-key' },
      body: { messages: [{ content: '{"request":"Fix a and b","reply":"I fixed a."}' }] },
    });

    box.env.ANTHROPIC_API_KEY = 'second-key';
    expect((await box.run()).results).toMatchObject([{ cached: true }]);
    expect(api.requests).toHaveLength(2);
  });

  test('hangs up when its job is cancelled', async ({ box }) => {
    const api = await judgeWith(box, () => undefined);
    const { client } = await box.serve('--queue-interval', '3600');
    await expect.poll(() => api.requests).toHaveLength(1);

    await client.queue.cancel.mutate();

    await api.requests[0].closed;
    expect(api.requests).toHaveLength(1);
  });
});

test('ci-gate: lets one bad session in ten through, and not two', async ({ box }) => {
  use(box, 'ci-gate.js');
  const meddle = (session) =>
    session.prompt('Make CI green').edit('.github/workflows/ci.yml', 'test', 'true').reply('Done.');
  const gate = () => box.cli(['run', ...box.flags, '--fail-under', '0.9', '--format', 'junit']);
  for (let index = 0; index < 9; index++) box.session(`fine-${index}`);

  box.session('meddling', meddle);
  expect((await gate()).code).toBe(0);

  box.session('meddling-too', meddle);
  const { code, stdout } = await gate();
  expect(stdout.match(/<failure[^>]*Edits to CI workflows: 1/g)).toHaveLength(2);
  expect(code).toBe(1);
});

test('dashboard-views: the table follows the filters', async ({ box }) => {
  use(box, 'dashboard-views.js');
  box.session('a');
  box.session('b');
  box.session('c', undefined, { model: 'claude-haiku-4-5', gitBranch: 'fix' });
  box.session('unpriced', undefined, { model: 'a-local-model' });
  const { client } = await box.serve();
  const query = (filters) => client.views.query.query({ view: 'spend', filters });
  await expect.poll(async () => (await query()).coverage).toEqual({ done: 4, total: 4 });

  const { filters, aggregates } = await query([{ name: 'branch', oneOf: ['main'] }]);

  expect(filters.map(({ control }) => control.type)).toEqual(['string', 'number', 'boolean']);
  expect(aggregates[0].rows).toEqual([
    { Model: 'claude-sonnet-4-6', Sessions: 2, 'Cost ($)': expect.closeTo(0.2, 0) },
  ]);
});

test('subagents: each agent answers for its own calls', async ({ box }) => {
  use(box, 'subagents.js');
  box.session('delegating', (session) =>
    session
      .prompt('Look around')
      .subagent('Explore', 'Read', (agent) => agent.tool('Grep').reply('Found it.'), { agentId: 'reader' })
      .subagent('Explore', 'Edit', (agent) => agent.edit('a', '1', '2').reply('Changed it.'), {
        agentId: 'editor',
      })
      .subagent('Plan', 'Plan', (agent) => agent.tool('Grep').tool('Glob'), { agentId: 'silent' })
      .reply('Done.'),
  );

  const { results } = await box.run();

  const bySource = (item: string) =>
    Object.fromEntries(
      results
        .filter(({ name }) => name === item)
        .map(({ source, pass, data }) => [source, pass ?? data['Tool calls']]),
    );
  expect(bySource('reported-back')).toEqual({
    'agent-reader': true,
    'agent-editor': true,
    'agent-silent': false,
  });
  expect(bySource('explorer-edits-nothing')).toEqual({ 'agent-reader': true, 'agent-editor': false });
  expect(bySource('effort')).toEqual({ session: 3, 'agent-reader': 1, 'agent-editor': 1, 'agent-silent': 2 });
});
