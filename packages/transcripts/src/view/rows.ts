import { timeOf } from '../session/fields.ts';
import { type Call, outputOf } from '../session/tool-calls.ts';
import { oneLine } from '../text.ts';
import type { Entry } from '../types.ts';
import { asJson, type Budget, cut, DETAIL, MESSAGE, WHOLE } from './body.ts';
import type { FileIndex } from './file-index.ts';
import { contentOf, imagesOf } from './images.ts';
import { type Part, partsOf } from './parts.ts';
import { readSavedOutput, savedOutputOf } from './saved-output.ts';
import type { RowOutline } from './thread-index.ts';
import { toolContent } from './tools.ts';
import type { Row, RowContent } from './types.ts';

const MARKDOWN_EVENTS = new Set(['summary', 'report']);

/** Reads the lines behind rows, for one request. */
export class RowReader {
  readonly #file: FileIndex;
  readonly #sessionFolder: string;
  readonly #isWhole: boolean;
  /** Rows next to each other can share a line, as can their results. */
  readonly #lastRead: Partial<Record<'own' | 'result', { entry: Entry; parts: Part[] }>> = {};

  constructor(file: FileIndex, sessionFolder: string, isWhole = false) {
    this.#file = file;
    this.#sessionFolder = sessionFolder;
    this.#isWhole = isWhole;
  }

  read(outline: RowOutline, index: number): Row {
    const { line, folded, hasFoldedText = false } = outline;
    const { entry, parts } = this.#parse('own', line) ?? {};
    const part = parts?.[outline.part];
    const content = entry && part ? this.#content(entry, part, outline) : this.#partless(line, entry);
    const time = (entry && timeOf(entry)) ?? null;
    return { ...content, index, line, time, foldedCount: folded?.length ?? 0, hasFoldedText };
  }

  #content(entry: Entry, part: Part, { result, replacesLine }: RowOutline): RowContent {
    switch (part.kind) {
      case 'prompt':
      case 'command':
        return {
          kind: 'prompt',
          body: cut(
            { format: part.kind === 'prompt' ? 'markdown' : 'text', text: part.text },
            this.#or(DETAIL),
          ),
          images: imagesOf(entry, contentOf(entry)),
          isCommand: part.kind === 'command',
          isMidTurn: entry.type === 'attachment',
          replacesLine: replacesLine ?? null,
        };
      case 'reply':
      case 'thinking':
        return { kind: part.kind, body: cut({ format: 'markdown', text: part.text }, this.#or(MESSAGE)) };
      case 'call': {
        const answer = result && this.#parse('result', result.line);
        const answerPart = result && answer?.parts[result.part];
        const found = answer && answerPart?.kind === 'result';
        const paired = found ? { entry: answer.entry, block: answerPart.block } : undefined;
        return this.#tool({ id: '', entry, block: part.block, result: paired });
      }
      case 'result': {
        const block = { name: 'Result of a missing call' };
        const tool = this.#tool({ id: '', entry, block, result: { entry, block: part.block } });
        return { ...tool, durationMs: null, resultLine: null };
      }
      case 'event': {
        const { event, title, text } = part;
        const isProse = MARKDOWN_EVENTS.has(event);
        const budget = this.#or(isProse ? MESSAGE : DETAIL);
        const body = text ? cut({ format: isProse ? 'markdown' : 'text', text }, budget) : null;
        return { kind: 'event', event, title: oneLine(title, 300), body };
      }
      case 'unknown':
        return {
          kind: 'unknown',
          title: oneLine(part.title),
          body: cut(asJson(part.value), this.#or(DETAIL)),
        };
    }
  }

  #tool(call: Call) {
    const saved = savedOutputOf(outputOf(call), this.#sessionFolder);
    if (saved && this.#isWhole) return toolContent(call, WHOLE, readSavedOutput(saved));
    const tool = toolContent(call, this.#or(DETAIL));
    if (!saved || !tool.output) return tool;
    return {
      ...tool,
      output: { ...tool.output, omitted: Math.max(1, saved.size - tool.output.text.length) },
    };
  }

  #partless(line: number, entry: Entry | undefined): RowContent {
    if (entry) return { kind: 'preamble' };
    const body = cut({ format: 'text', text: this.#file.read(line).text() }, this.#or(DETAIL));
    return { kind: 'unknown', title: 'Skipped: not a JSON object', body };
  }

  #parse(slot: 'own' | 'result', line: number) {
    if (this.#lastRead[slot]?.entry._line !== line) {
      const { entry } = this.#file.read(line);
      this.#lastRead[slot] = entry && { entry, parts: partsOf(entry) };
    }
    return this.#lastRead[slot];
  }

  #or(budget: Budget): Budget {
    return this.#isWhole ? WHOLE : budget;
  }
}
