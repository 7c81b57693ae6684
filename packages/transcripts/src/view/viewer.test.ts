import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { SessionBuilder } from '@claudeye/demo';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readTranscript, SessionFinder } from '../index.ts';
import { TranscriptViewer } from './index.ts';

const PNG = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'iVBORw0KGgo=' } };
const user = (content, fields = {}) => ({ type: 'user', message: { role: 'user', content }, ...fields });
const assistant = (content, fields = {}) => ({ type: 'assistant', message: { content }, ...fields });
const call = (id, name = 'Bash', input = {}) => ({ type: 'tool_use', id, name, input });
const result = (id, content) => ({ type: 'tool_result', tool_use_id: id, content });
const jsonl = (...lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

function open(builder = new SessionBuilder()) {
  const dir = mkdtempSync(join(tmpdir(), 'view-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const { path, ...ref } = builder.write(dir);
  const viewer = new TranscriptViewer();
  const files = () => new SessionFinder([dir]).find(ref);
  const window = (request = {}) =>
    viewer.entries(files(), { source: 'session', cursor: 0, limit: 200, ...request });
  const rows = async (request) => (await window(request)).items;
  const texts = async (request) => (await rows(request)).map((row) => row.body?.text);
  const writeBeside = (name, text) => {
    const file = join(path.replace(/\.jsonl$/, ''), name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  };
  return { dir, path, viewer, files, window, rows, texts, writeBeside };
}

function openLines(...lines) {
  return open(lines.reduce((builder, line) => builder.raw(line), new SessionBuilder()));
}

describe('rows', () => {
  it('show each kind of thing that happens, with a call and its result as one', async () => {
    const { rows } = open(
      new SessionBuilder()
        .title('A title')
        .prompt('Run the tests')
        .think('Which runner?')
        .tool('Bash', { command: 'npm test' }, '\u001b[31m1 failed\u001b[0m', {
          error: true,
          durationMs: 1500,
        })
        .tool('Bash', { command: 'rm -r .' }, '', { rejected: true })
        .interrupt()
        .apiError()
        .compact()
        .raw({ type: 'hologram', depth: 3 })
        .raw('{"cut off')
        .reply('Done')
        .tool('Read', { file_path: '/home/dev/app/src/a.ts' }, '', { pending: true }),
    );
    expect(await rows()).toMatchObject([
      { kind: 'preamble', line: 1, foldedCount: 1 },
      { kind: 'prompt', line: 2, body: { text: 'Run the tests' } },
      { kind: 'thinking' },
      { summary: 'npm test', status: 'error', durationMs: 1500, resultLine: 5, output: { text: '1 failed' } },
      { status: 'rejected' },
      { event: 'interrupt' },
      { event: 'api-error', body: { text: 'API Error: 529 Overloaded' } },
      { event: 'compaction' },
      { event: 'summary' },
      { kind: 'unknown', body: { text: '{\n  "type": "hologram",\n  "depth": 3\n}' } },
      { kind: 'unknown', body: { text: '{"cut off' } },
      { kind: 'reply' },
      { name: 'Read', summary: 'src/a.ts', status: 'pending', output: null },
    ]);
  });

  it('pair parallel calls by id, and keep a result whose call is missing', async () => {
    const { rows } = openLines(
      assistant([call('a'), call('b')]),
      user([result('b', 'second'), result('a', 'first'), result('c', 'stray')]),
    );
    expect((await rows()).map((row) => row.output.text)).toEqual(['first', 'second', 'stray']);
  });

  it('show an edit as a diff, with line numbers when the result has them', async () => {
    const details = { structuredPatch: [{ oldStart: 7, newStart: 7, lines: [' a', '-b', '+c'] }] };
    const { rows } = open(
      new SessionBuilder().edit('a.ts', 'a\nb', 'a\nc\nd').edit('a.ts', 'b', 'c', { details }),
    );
    expect(await rows()).toMatchObject([
      { changes: { added: 2, removed: 1 }, input: { format: 'diff', text: '@@\n a\n-b\n+c\n+d' } },
      { changes: { added: 1, removed: 1 }, input: { language: 'ts', text: '@@ -7 +7 @@\n a\n-b\n+c' } },
    ]);
  });

  it('mark a prompt that replaces another after a rewind', async () => {
    const { rows } = openLines(user('One', { parentUuid: 'p' }), user('Two', { parentUuid: 'p' }));
    expect((await rows()).map((row) => row.replacesLine)).toEqual([null, 1]);
  });

  it('fold injected lines under the row before them', async () => {
    const { rows, viewer, files } = openLines(user('Hi'), user('Be brief', { isMeta: true }), {
      type: 'progress',
      data: { type: 'hook_progress' },
    });
    expect(await rows()).toMatchObject([{ kind: 'prompt', foldedCount: 2 }]);
    expect(
      (await viewer.folded(files(), { source: 'session', index: 0, cursor: 0, limit: 9 })).items,
    ).toEqual([
      { line: 2, label: 'injected message', preview: 'Be brief' },
      { line: 3, label: 'hook progress', preview: '' },
    ]);
  });

  it('cut a long output, which is then served whole', async () => {
    const output = 'x'.repeat(1_000_000);
    const { rows, viewer, files } = open(new SessionBuilder().tool('Bash', {}, output));
    const [{ output: shown }] = await rows();
    expect(shown.text.length).toBeLessThan(5000);
    expect(shown.text.length + shown.omitted).toBe(output.length);
    expect((await viewer.row(files(), { source: 'session', index: 0 })).output.text).toBe(output);
  });

  it("take a saved output from the session's own folder, wherever its preview points", async () => {
    const preview = (path) =>
      `<persisted-output>\nOutput too large (9KB). Full output saved to: ${path}\n\nPreview`;
    const { viewer, files, writeBeside } = open(
      new SessionBuilder()
        .tool('Bash', {}, preview('C:\\far\\out.txt'))
        .tool('Bash', {}, preview('../other.txt')),
    );
    writeBeside('tool-results/out.txt', 'All of it');
    writeBeside('other.txt', 'Not an output');
    const whole = async (index) => (await viewer.row(files(), { source: 'session', index })).output.text;
    expect(await whole(0)).toBe('All of it');
    expect(await whole(1)).toBe(preview('../other.txt'));
  });

  it('leave images to be fetched, and never serve an SVG', async () => {
    const svg = { type: 'image', source: { media_type: 'image/svg+xml', data: 'PHN2Zy8+' } };
    const { rows, viewer, files } = open(new SessionBuilder().prompt([svg, PNG]).tool('Read', {}, [PNG]));
    const shown = await rows();
    expect(shown.map((row) => row.images)).toEqual([
      { line: 1, positions: [0] },
      { line: 3, positions: [0] },
    ]);
    expect(JSON.stringify(shown)).not.toContain(PNG.source.data);
    const image = await viewer.image(files(), { source: 'session', line: 1, position: 0 });
    expect(image).toEqual({ mediaType: 'image/png', data: PNG.source.data });
  });

  it('survive any type in any field, at any depth', async () => {
    const or = (...likely) => fc.oneof(...likely, fc.jsonValue({ maxDepth: 2 }));
    const shape = (fields) => or(fc.record(fields, { requiredKeys: [] }));
    const any = (...names) => Object.fromEntries(names.map((name) => [name, or(fc.string())]));
    const oneOf = (...values) => or(fc.constantFrom(...values), fc.constantFrom(...values));
    const block = shape({
      type: oneOf('text', 'thinking', 'tool_use', 'tool_result', 'image'),
      name: oneOf('Bash', 'Edit', 'Write', 'Read', 'Agent', 'TodoWrite', 'AskUserQuestion', 'ExitPlanMode'),
      id: oneOf('a'),
      tool_use_id: oneOf('a'),
      input: shape(
        any('command', 'file_path', 'edits', 'todos', 'questions', 'plan', 'content', 'old_string'),
      ),
      ...any('text', 'thinking', 'content', 'source'),
    });
    const entry = fc.record({
      type: oneOf('user', 'assistant', 'system', 'attachment'),
      subtype: oneOf('api_error', 'compact_boundary', 'local_command'),
      message: shape({ content: or(fc.array(block)) }),
      toolUseResult: shape({ structuredPatch: or(fc.array(shape(any('lines', 'oldStart')))) }),
      ...any('attachment', 'content', 'error', 'maxRetries', 'compactMetadata', 'cwd', 'timestamp', '_line'),
    });
    const deep = `{"type":"new","a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
    const { window, viewer, files } = openLines(...fc.sample(entry, 3000), deep);

    const { total, items } = await window({ limit: 10_000 });
    expect(items).toHaveLength(total);
    for (const { index, foldedCount } of items.filter((row) => row.foldedCount > 0)) {
      const folded = await viewer.folded(files(), { source: 'session', index, cursor: 0, limit: 99 });
      expect(folded.total).toBe(foldedCount);
    }
    expect((await viewer.find(files(), { query: 'new', limit: 9999 })).items.at(-1).line).toBe(3001);
  });
});

describe('places', () => {
  it('lead from a call, its result or a folded line to one row, and from beyond the end to none', async () => {
    const { window } = openLines(
      user('Go'),
      assistant([call('a')]),
      { type: 'progress' },
      assistant([call('b')]),
      user([result('a', '')]),
    );
    const found = async (line) => (await window({ line, limit: 1 })).found?.index;
    expect(await Promise.all([1, 2, 3, 4, 5, 6].map(found))).toEqual([0, 1, 1, 2, 1, undefined]);
  });

  it('have the sources that evals see, for inline agents and agent files alike', async () => {
    const session = open(
      new SessionBuilder()
        .subagent('Explore', 'Look around', (agent) => agent.reply('Seen'))
        .raw(user('Inline task', { isSidechain: true, uuid: 'u1' }))
        .raw(user('Meanwhile'))
        .raw(assistant('Inline answer', { isSidechain: true, uuid: 'u2', parentUuid: 'u1' })),
    );
    session.writeBeside('subagents/agent-u1.jsonl', jsonl(user('Same id')));
    for (const { _source: source, _line: line } of readTranscript(session.files()).entries) {
      expect((await session.window({ source, line })).found.source).toBe(source);
    }
    expect(await session.texts({ source: 'agent-u1' })).toEqual(['Inline task', 'Inline answer']);
    expect(await session.window({ source: 'agent-nobody' })).toBeNull();
  });

  it("tie a workflow's agents to its call", async () => {
    const { viewer, files, writeBeside } = openLines(
      assistant([call('w', 'Workflow')]),
      user([result('w', 'Started')], { toolUseResult: { runId: 'run1' } }),
    );
    writeBeside('subagents/workflows/run1/agent-a.jsonl', jsonl(user('Part one')));
    expect(await viewer.outline(files())).toEqual({
      sources: [
        { source: 'session', total: 1, callId: null },
        { source: 'agent-a', total: 1, callId: 'w' },
      ],
      calls: [{ id: 'w', source: 'session', index: 0 }],
    });
  });
});

describe('the index', () => {
  const numbered = (count) => Array.from({ length: count }, (_, n) => user(`${n} ${'.'.repeat(2000)}`));

  it('serves the first rows before it has read the rest, and any line on request', async () => {
    const { window } = openLines(...numbered(3000));
    expect(await window({ limit: 10 })).toMatchObject({ isPartial: true, nextCursor: 10 });
    const last = await window({ line: 3000, limit: 10 });
    expect(last).toMatchObject({ isPartial: false, total: 3000, nextCursor: null, found: { index: 2999 } });
    expect(last.items.at(-1).body.text).toMatch(/^2999 /);
  });

  it('carries on after an append, rather than starting again', async () => {
    const { window, path } = openLines(...numbered(3000));
    await window({ line: 3000 });
    appendFileSync(path, jsonl(user('More')));
    expect(await window({ limit: 1 })).toMatchObject({ isPartial: false, total: 3001 });
  });

  it('gives the same rows however the bytes arrive', async () => {
    const text = `\ufeff${jsonl(user('é\u2028'), assistant([call('a')]))}\n{"a":1}{"b":2}\n${jsonl(user([result('a', 'ok')]))}`;
    const bytes = Buffer.from(text.replace(/\n$/, '\r\n'));
    const [live, whole] = [open(), open()];
    writeFileSync(whole.path, bytes);
    for (const byte of bytes) {
      appendFileSync(live.path, Buffer.of(byte));
      await live.rows();
    }
    expect(await live.rows()).toEqual(await whole.rows());
    expect((await whole.rows()).map(({ kind, line }) => `${kind} ${line}`)).toEqual([
      'prompt 1',
      'tool 2',
      'unknown 4',
    ]);
  });

  it('starts again when the file shrinks or is rewritten longer', async () => {
    const { texts, path } = openLines(user('One'), user('Two'));
    await texts();
    writeFileSync(path, jsonl(user('Short')));
    expect(await texts()).toEqual(['Short']);
    writeFileSync(path, jsonl(user('A new start')) + readFileSync(path));
    expect(await texts()).toEqual(['A new start', 'Short']);
  });
});

describe('find', () => {
  const session = () =>
    open(
      new SessionBuilder()
        .prompt('Say "Needle" (é.*)')
        .tool('Bash', { command: 'grep needle' }, 'no NEEDLE')
        .raw({ type: 'last-prompt', lastPrompt: 'needle' })
        .subagent('Explore', 'Look', (agent) => agent.reply('A needle'), { agentId: 'a1' }),
    );

  it('searches what is shown, in every source and any case', async () => {
    const { viewer, files } = session();
    const { items } = await viewer.find(files(), { query: 'needle', limit: 9 });
    expect(items.map(({ source, line, label }) => `${source} ${line} ${label}`)).toEqual([
      'session 1 Prompt',
      'session 2 Bash',
      'session 3 Result',
      'session 6 Result',
      'agent-a1 2 Reply',
    ]);
    expect(await viewer.find(files(), { query: 'needle', limit: 2 })).toMatchObject({ hasMore: true });
  });

  it('takes the query as plain text, and ignores the names of fields', async () => {
    const { viewer, files } = session();
    const count = async (query) => (await viewer.find(files(), { query, limit: 9 })).items.length;
    expect(await Promise.all(['"needle" (É.*)', '.*e', 'parentUuid'].map(count))).toEqual([1, 0, 0]);
  });
});
