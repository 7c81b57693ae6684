import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readTranscript, SessionFinder } from '../src/index.ts';

export const SONNET = 'claude-sonnet-4-6';

export const at = (seconds) => new Date(Date.UTC(2026, 5, 1, 12) + seconds * 1000).toISOString();

const line = (type, message, fields) => ({
  type,
  sessionId: 's',
  message: { role: type, ...message },
  ...fields,
});

export const user = (content, fields = {}) => line('user', { content }, fields);

/** One line of the response `id`. `content` is its text or its one block. */
export function assistant(id, content, { model = SONNET, usage = {}, stop = 'end_turn', ...fields } = {}) {
  const block = typeof content === 'string' ? { type: 'text', text: content } : content;
  return line('assistant', { id, model, content: [block], stop_reason: stop, usage }, fields);
}

export const call = (id, name, input = {}, fields = {}) =>
  assistant(`msg_${id}`, { type: 'tool_use', id, name, input }, { stop: 'tool_use', ...fields });

export const result = (id, content, { isError = false, ...fields } = {}) =>
  user([{ type: 'tool_result', tool_use_id: id, content, is_error: isError }], fields);

export const queued = (prompt, commandMode) => ({
  type: 'attachment',
  attachment: { type: 'queued_command', prompt, commandMode },
});

/** An agent's lines: its task and its answer. */
export const agent = (task, answer, fields = {}) => [
  user(task, { isSidechain: true, ...fields }),
  assistant(`msg_${answer}`, answer, { isSidechain: true, ...fields }),
];

export const EXCHANGE = [user('Hello'), assistant('msg_hello', 'Hi')];

export const jsonl = (lines) => lines.map((one) => `${JSON.stringify(one)}\n`).join('');

/** A projects directory that lasts for one test. A list is written as lines and an object as JSON. */
export function projects(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'claudeye-transcripts-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const write = (name, content) => {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (Array.isArray(content)) writeFileSync(path, jsonl(content));
    else writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
    return path;
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const finder = new SessionFinder([root]);
  const find = (sessionId = 's', projectName = 'p') => finder.find({ projectName, sessionId });
  return { root, finder, write, find };
}

/** All that a transcript holds, in one flat object. */
export function flatten({ summary, lists, ...rest }) {
  return { ...rest, ...summary.stats, ...summary.facts, skippedLines: summary.skippedLines, ...lists() };
}

/** Reads one session. `nested` holds the files of its subagents folder. */
export function read(main, nested = {}) {
  const { write, find } = projects({ 'p/s.jsonl': main });
  for (const [name, content] of Object.entries(nested)) write(`p/s/subagents/${name}`, content);
  return flatten(readTranscript(find()));
}
