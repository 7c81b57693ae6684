import { inspect } from 'node:util';
import { toEvidence } from '@claudeye/transcripts';
import type { ItemKind } from '../manifest.ts';
import type { Returned } from '../task.ts';

const MAX_RESULT_CHARACTERS = 1_000_000;
const MAX_EVIDENCE = 100;

/** User code returned something that its kind does not allow. It has no useful stack. */
export class MalformedError extends Error {}

function refuse(what: string, expected: string, value: unknown): never {
  const given = inspect(value, { depth: 0, maxStringLength: 60, maxArrayLength: 3, breakLength: Infinity });
  throw new MalformedError(`${what} must be ${expected}, not ${given.slice(0, 200)}.`);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

const isScalar = (value: unknown) =>
  typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);

function optionalText(field: string, value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  return typeof value === 'string' ? withinLimit(field, value) : refuse(field, 'a string', value);
}

function withinLimit(what: string, text: string, limit = MAX_RESULT_CHARACTERS): string {
  if (text.length <= limit) return text;
  const [length, most] = [text.length, limit].map((count) => count.toLocaleString('en-US'));
  throw new MalformedError(`${what} has ${length} characters. The limit is ${most}.`);
}

function toJson(what: string, value: unknown, limit?: number): string {
  let json: string;
  try {
    json = JSON.stringify(value);
  } catch (error) {
    throw new MalformedError(`${what} cannot be stored as JSON: ${(error as Error).message.split('\n')[0]}.`);
  }
  return withinLimit(what, json, limit);
}

function flatRecord(what: string, value: unknown) {
  if (!isRecord(value)) refuse(what, 'a flat record of strings, numbers and booleans', value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined && field !== null);
  for (const [name, field] of fields) {
    if (!isScalar(field))
      refuse(`The field ${JSON.stringify(name)}`, 'a string, a finite number or a boolean', field);
  }
  return Object.fromEntries(fields);
}

function evidenceOf(given: unknown) {
  if (given === undefined || given === null) return undefined;
  const expected = 'a list of turns, tool calls, subagents or entries';
  if (!Array.isArray(given)) refuse('evidence', expected, given);
  const places = given.filter((place) => place !== undefined && place !== null).slice(0, MAX_EVIDENCE);
  return places.length > 0
    ? places.map((place) => toEvidence(place) ?? refuse('evidence', expected, place))
    : undefined;
}

function verdict(value: unknown): Returned {
  if (!isRecord(value)) refuse("An eval's result", '{ pass } or { skip }', value);
  // So that `skip: isEmpty && 'why'` beside a verdict hides no failure.
  if (value.skip) return { outcome: 'skipped', message: optionalText('skip', value.skip) };
  const { pass } = value;
  if (typeof pass !== 'boolean') refuse('pass', 'true or false', pass);
  const score = value.score ?? Number(pass);
  if (typeof score !== 'number' || Number.isNaN(score)) refuse('score', 'a number', score);
  const metadata = value.metadata ?? undefined;
  const evidence = evidenceOf(value.evidence);
  return {
    outcome: pass ? 'pass' : 'fail',
    score: Math.min(1, Math.max(0, score)),
    message: optionalText('message', value.message),
    detail: metadata === undefined && !evidence ? undefined : toJson('metadata', { metadata, evidence }),
  };
}

function actionResult(value: unknown) {
  if (!isRecord(value)) refuse("An action's result", '{ status }', value);
  const { status, data } = value;
  if (status !== 'success' && status !== 'error') refuse('status', "'success' or 'error'", status);
  return {
    status,
    data,
    output: optionalText('output', value.output),
    message: optionalText('message', value.message),
  };
}

const done = (value: unknown, limit?: number): Returned => ({
  outcome: 'done',
  detail: toJson('The result', value, limit),
});

/** Checks what an item returned and turns it into what is stored. Throws a `MalformedError`. */
export const acceptReturn: Record<ItemKind, (value: unknown) => Returned> = {
  evals: verdict,
  enrichments: (value) => done(flatRecord("An enrichment's result", value)),
  actions: (value) => done(actionResult(value)),
  filters: (value) =>
    done(isScalar(value) ? value : refuse("A filter's result", 'a boolean, number or string', value)),
  aggregates: (value) => done(flatRecord('The result of collect', value)),
};

export function acceptRows(value: unknown): Returned {
  if (!Array.isArray(value)) refuse('The result of reduce', 'a list of rows', value);
  return done(
    value.map((row) => flatRecord('A row', row)),
    10 * MAX_RESULT_CHARACTERS,
  );
}
