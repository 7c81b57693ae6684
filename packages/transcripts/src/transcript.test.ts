import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  agent,
  assistant,
  at,
  call,
  EXCHANGE,
  flatten,
  jsonl,
  projects,
  queued,
  read,
  result,
  user,
} from '../test/fixtures.ts';
import { ContentChangedError, peekEndedAt, readDigest, readTranscript, toEvidence } from './index.ts';

const AGENT = 'p/s/subagents/agent-a1.jsonl';
const WITH_AGENT = {
  'p/s.jsonl': [...EXCHANGE, call('t', 'Agent', { prompt: 'Look' })],
  [AGENT]: agent('Look', 'Found'),
};

describe('lines', () => {
  const clean = jsonl([
    user('直して', { cwd: '/дом/项目' }),
    call('t', 'Read'),
    result('t', 'مرحبا'),
    assistant('m', 'Готово 🎉'),
  ]);
  const withoutPlaces = (session) =>
    JSON.stringify(session, (key, value) => (/line$|^contentHash$/i.test(key) ? undefined : value));

  test.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['a BOM', `\ufeff${clean}`],
    ['blank lines', `\ufeff\r\n${clean.replaceAll('\n', '\n \t\n\n')}`],
    ['no last newline', clean.trimEnd()],
    ['an unfinished last line', `${clean}{"type":"assis`],
  ])('%s: reads as a clean file does', (_, text) => {
    const expected = read(clean);
    expect(expected).toMatchObject({
      title: '直して',
      cwd: '/дом/项目',
      finalMessage: 'Готово 🎉',
      skippedLines: 0,
    });
    expect(withoutPlaces(read(text))).toBe(withoutPlaces(expected));
  });

  test('what is not a JSON object is skipped and counted, and keeps its line number', () => {
    const session = read(
      `{"broken\n\n[1]\nnull\n{}{}\n${jsonl([{ type: 'new-kind', _line: 99 }, user('Hi')])}`,
    );
    expect(session.skippedLines).toBe(4);
    expect(session.entries).toMatchObject([{ type: 'new-kind', _source: 'session', _line: 6 }, { _line: 7 }]);
  });

  test('nesting deeper than the stack is read and frozen', () => {
    const input = `{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
    let node = read(jsonl([call('t', 'Bash', 'INPUT')]).replace('"INPUT"', input)).toolCalls[0].input.a;
    while (node[0]) node = node[0];
    expect(Object.isFrozen(node)).toBe(true);
  });

  test.each([
    ['', 'no user or assistant message'],
    [[{ type: 'summary', summary: 'Elsewhere' }], 'no user or assistant message'],
    [
      [
        { type: 'system', subtype: 'init', session_id: 'x' },
        { type: 'assistant', message: { content: [] }, session_id: 'x' },
      ],
      'a stream-json capture, not a transcript',
    ],
    [[user('Hi', { session_id: 's' })], null],
  ])('%j is ignored for: %s', (main, reason) => {
    expect(read(main, { 'agent-a1.jsonl': agent('Warmup', 'Ready') }).ignoredReason).toBe(reason);
  });
});

describe('pinned content', () => {
  test('the hash follows the bytes of every file, wherever they lie', () => {
    const { root, write, find } = projects(WITH_AGENT);
    const hashNow = () => readTranscript(find()).contentHash;
    const hashes = [hashNow()];
    expect(readTranscript(projects(WITH_AGENT).find()).contentHash).toBe(hashes[0]);
    appendFileSync(join(root, AGENT), '\n');
    hashes.push(hashNow());
    renameSync(join(root, AGENT), join(root, AGENT.replace('a1', 'a2')));
    hashes.push(hashNow());
    write('p/s/subagents/agent-a2.meta.json', { agentType: 'Plan' });
    expect(new Set([...hashes, hashNow()]).size).toBe(4);
    expect(read(EXCHANGE).contentHash).toBe(createHash('sha256').update(jsonl(EXCHANGE)).digest('hex'));
  });

  test('later appends stay unseen', () => {
    const { root, find } = projects(WITH_AGENT);
    const files = find();
    const before = readTranscript(files);
    for (const name of Object.keys(WITH_AGENT)) appendFileSync(join(root, name), jsonl(EXCHANGE));
    expect(readTranscript(files, before.contentHash).entries).toEqual(before.entries);
  });

  test.each([
    ['gone', ({ root }) => rmSync(join(root, AGENT))],
    ['shorter', ({ write }) => write(AGENT, '{}')],
    ['rewritten', ({ write }) => write(AGENT, agent('Look', 'Other'))],
  ])('a file that is %s is a change of content', (word, change) => {
    const folder = projects(WITH_AGENT);
    const files = folder.find();
    const { contentHash } = readTranscript(files);
    change(folder);
    expect(() => readTranscript(files, contentHash)).toThrow(ContentChangedError);
    expect(() => readTranscript(files, contentHash)).toThrow(word);
  });

  test('other errors pass through', () => {
    const { root, find } = projects(WITH_AGENT);
    const files = find();
    rmSync(join(root, AGENT));
    mkdirSync(join(root, AGENT));
    expect(() => readTranscript(files)).toThrow(expect.objectContaining({ code: 'EISDIR' }));
  });
});

test('everything is frozen, and the lists are built once', () => {
  const transcript = readTranscript(projects(WITH_AGENT).find());
  const thawed = (value) =>
    typeof value !== 'object' || !value
      ? []
      : Object.isFrozen(value)
        ? Object.values(value).flatMap(thawed)
        : [value];
  expect([transcript, transcript.lists()].flatMap(thawed)).toEqual([]);
  expect(transcript.lists()).toBe(transcript.lists());
});

test('a peek finds the last time, even at the end of a long line, and never throws', () => {
  const { root, find } = projects({
    'p/s.jsonl': [
      user('x'.repeat(100_000), { timestamp: at(5) }),
      { type: 'last-prompt', text: 'y'.repeat(9000) },
    ],
    'p/timeless.jsonl': [user(`"timestamp":"${at(1)}"`, { timestamp: 'not a valid time' })],
  });
  const files = find();
  expect(peekEndedAt(files)).toBe(Date.parse(at(5)));
  expect(peekEndedAt(find('timeless'))).toBeUndefined();
  rmSync(join(root, 'p'), { recursive: true });
  expect(peekEndedAt(files)).toBeUndefined();
});

describe('the digest', () => {
  test('holds prompts and replies, but no tool output or warm-up', () => {
    const { find } = projects({ ...WITH_AGENT, 'p/agent-w.jsonl': agent('Warmup', 'Ready') });
    expect(readDigest(find()).passages).toEqual([
      { source: 'session', line: 1, role: 'prompt', text: 'Hello' },
      { source: 'session', line: 2, role: 'reply', text: 'Hi' },
      { source: 'agent-a1', line: 2, role: 'reply', text: 'Found' },
    ]);
  });

  test("a response's key survives a fork, and a mock's repeated ids do not collide", () => {
    const keyOf = (fields) =>
      readDigest(projects({ 'p/s.jsonl': [assistant('m', 'x', fields)] }).find()).responses[0].key;
    const requestId = `req_${'a1'.repeat(12)}`;
    expect(keyOf({ requestId, uuid: 'a', timestamp: at(1) })).toBe(
      keyOf({ requestId, uuid: 'b', timestamp: at(2) }),
    );
    expect(keyOf({ requestId: 'req_1', timestamp: at(1) })).not.toBe(
      keyOf({ requestId: 'req_1', timestamp: at(2) }),
    );
  });
});

test('any field can hold any value', () => {
  const usage = {
    input_tokens: 1,
    output_tokens: 2,
    speed: 'fast',
    cache_creation: { ephemeral_1h_input_tokens: 3 },
  };
  const sample = {
    main: [
      { type: 'summary', summary: 'Summary', leafUuid: 'u' },
      { type: 'ai-title', aiTitle: 'Title' },
      user([{ type: 'text', text: 'Go' }], {
        uuid: 'u',
        timestamp: at(0),
        cwd: '/x',
        origin: { kind: 'human' },
      }),
      call(
        't',
        'Agent',
        { prompt: 'Look', description: 'Search', subagent_type: 'Explore' },
        { usage, timestamp: at(1) },
      ),
      { type: 'progress', parentToolUseID: 't', data: { agentId: 'a1' } },
      result('t', [{ type: 'text', text: 'No' }], {
        isError: true,
        toolUseResult: { agentId: 'a1', content: [] },
      }),
      queued('More', 'prompt'),
      user('Inline', { isSidechain: true, uuid: 'i', parentUuid: null }),
    ],
    lines: agent('Look', 'Found', { version: '2.1.100', timestamp: at(2) }),
    meta: { agentType: 'Explore', description: 'Search', toolUseId: 't' },
  };
  const pathsIn = (node, path) =>
    typeof node === 'object' && node
      ? [path, ...Object.keys(node).flatMap((key) => pathsIn(node[key], [...path, key]))]
      : [path];
  const paths = pathsIn(sample, []).filter((path) => path.length > 1);
  const nasty = fc.constantFrom(
    null,
    [null],
    { toString: 0 },
    '__proto__',
    '\ud800',
    -1,
    1e308,
    '9999-99-99T',
    undefined,
  );
  const mutation = fc.tuple(fc.constantFrom(...paths), fc.oneof(nasty, fc.jsonValue({ maxDepth: 2 })));
  const { write, find } = projects();

  const staysSound = fc.property(fc.array(mutation, { minLength: 1, maxLength: 8 }), (mutations) => {
    const copy = structuredClone(sample);
    for (const [path, value] of mutations) {
      const parent = path.slice(0, -1).reduce((node, key) => node?.[key], copy);
      if (typeof parent === 'object' && parent) parent[path.at(-1)] = structuredClone(value);
    }
    write('p/s.jsonl', copy.main);
    write(AGENT, copy.lines);
    write(AGENT.replace('.jsonl', '.meta.json'), copy.meta);
    const files = find();
    const transcript = readTranscript(files);
    const { entries, turns, toolCalls, subagents, title } = flatten(transcript);
    // NaN, Infinity or undefined would not come back from JSON.
    const stored = [transcript.summary, readDigest(files)];
    expect(JSON.parse(JSON.stringify(stored))).toStrictEqual(stored);
    expect(title.isWellFormed()).toBe(true);
    expect([...entries, ...turns, ...toolCalls, ...subagents].map(toEvidence)).not.toContain(undefined);
  });
  fc.assert(staysSound, { seed: 1, numRuns: 1000 });
});
