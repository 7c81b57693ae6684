import { setImmediate } from 'node:timers/promises';
import { asString } from '../json.ts';
import { textOf } from '../session/fields.ts';
import { oneLine } from '../text.ts';
import type { Entry, Source } from '../types.ts';
import { type FileIndex, toEntry } from './file-index.ts';
import { foldedLabel, injectedText } from './folded.ts';
import { type Part, partsOf } from './parts.ts';
import type { Match } from './types.ts';

const LINES_PER_SLICE = 1000;
const LEAD_CHARACTERS = 30;
const LABELS = { prompt: 'Prompt', command: 'Command', reply: 'Reply', thinking: 'Thinking' };

type Passage = readonly [label: string, text: string];

/** The lines of a file whose text, as shown, holds `query` in any case. */
export async function* matchesIn(file: FileIndex, source: Source, query: string): AsyncGenerator<Match> {
  const pattern = literal(query);
  // Only lines that hold the longest stretch which JSON writes as it is need to be parsed.
  const [plain = ''] = (query.match(/[\w .,:;()[\]{}-]+/g) ?? []).sort((a, b) => b.length - a.length);
  const sieve = literal(plain);

  for (let first = 1; first <= file.lineCount; first += LINES_PER_SLICE) {
    const matches: Match[] = [];
    const visit = (bytes: Buffer, line: number): undefined => {
      if (!sieve.test(bytes.toString('latin1'))) return;
      const entry = toEntry(bytes, line);
      for (const [label, text] of entry ? passagesOf(entry) : [['Skipped line', `${bytes}`] as const]) {
        const at = text.search(pattern);
        if (at === -1) continue;
        const start = Math.max(0, at - LEAD_CHARACTERS);
        const excerpt = (start > 0 ? '…' : '') + oneLine(text.slice(start), 160);
        matches.push({
          source: file.inlineSourceOf(line) ?? source,
          line,
          label: oneLine(label, 60),
          excerpt,
        });
        return;
      }
    };
    file.visit(first, visit, Math.min(first + LINES_PER_SLICE - 1, file.lineCount));
    yield* matches;
    await setImmediate();
  }
}

const literal = (text: string) => new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');

function passagesOf(entry: Entry): Passage[] {
  const parts = partsOf(entry);
  return parts.length > 0 ? parts.map(passageOf) : [[foldedLabel(entry), injectedText(entry)]];
}

function passageOf(part: Part): Passage {
  switch (part.kind) {
    case 'call':
      return [asString(part.block.name) ?? 'Call', stringsIn([part.block.name, part.block.input])];
    case 'result':
      return ['Result', textOf(part.block.content)];
    case 'event':
      return [part.title, part.text ? `${part.text}\n${part.title}` : part.title];
    case 'unknown':
      return [part.title, stringsIn([part.value])];
    default:
      return [LABELS[part.kind], part.text];
  }
}

/** Breadth first, because JSON can nest deeper than calls can. */
function stringsIn(values: unknown[]): string {
  const strings: string[] = [];
  for (const value of values) {
    if (typeof value === 'string') strings.push(value);
    else if (typeof value === 'object' && value) for (const child of Object.values(value)) values.push(child);
  }
  return strings.join('\n');
}
