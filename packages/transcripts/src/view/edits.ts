import { diffArrays } from 'diff';
import { asCount, asFields, asString, type Fields } from '../json.ts';

/** Beyond this a diff takes too long to find, and reads no better than the two texts. */
const MAX_EDIT_LENGTH = 400;

/** The lines of a unified diff for an edit's input, with line numbers when its result has them. */
export function diffLinesOf(input: Fields, details: Fields): string[] {
  const recorded = listOf(details.structuredPatch).flatMap(({ oldStart, newStart, lines }) =>
    Array.isArray(lines)
      ? [`@@ -${asCount(oldStart)} +${asCount(newStart)} @@`].concat(lines.filter(isDiffLine))
      : [],
  );
  if (recorded.length > 0) return recorded;
  if (typeof input.content === 'string') return ['@@ -0 +1 @@'].concat(marked('+', linesOf(input.content)));
  const edits = Array.isArray(input.edits) ? listOf(input.edits) : [input];
  return edits.flatMap((edit) => ['@@'].concat(compare(linesOf(edit.old_string), linesOf(edit.new_string))));
}

function compare(before: string[], after: string[]): string[] {
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDIT_LENGTH });
  if (!changes) return marked('-', before).concat(marked('+', after));
  return changes.flatMap(({ added, removed, value }) => marked(added ? '+' : removed ? '-' : ' ', value));
}

const listOf = (value: unknown) => (Array.isArray(value) ? value.map(asFields) : []);
const linesOf = (text: unknown) => asString(text)?.replace(/\n$/, '').split('\n') ?? [];
const marked = (sign: string, lines: string[]) => lines.map((line) => sign + line);
const isDiffLine = (line: unknown) => typeof line === 'string' && /^[-+ ]/.test(line);
