import { asFields, asString, type Fields } from '../json.ts';
import type { Entry } from '../types.ts';
import { injectedText } from './folded.ts';
import { partsOf } from './parts.ts';

/** A part of a line, by its position in `partsOf`. */
export interface PartAddress {
  readonly line: number;
  readonly part: number;
}

/** All that is kept of a row. One with no such part is a preamble, or an unreadable line. */
export interface RowOutline extends PartAddress {
  result?: PartAddress;
  folded?: number[];
  hasFoldedText?: true;
  replacesLine?: number | undefined;
}

const AGENT_TOOLS = new Set<unknown>(['Agent', 'Task', 'Skill', 'Workflow']);

/** The rows of one source, built a line at a time. Rows are only ever added. */
export class ThreadIndex {
  readonly rows: RowOutline[] = [];
  /** The calls that can start an agent. */
  readonly agentCalls: { id: string; index: number }[] = [];
  readonly callIdByWorkflowRun = new Map<string, string>();
  readonly #unansweredRows = new Map<unknown, number>();
  readonly #rowByResultLine = new Map<number, number>();
  readonly #promptLineByParent = new Map<string, number>();

  add(entry: Entry): void {
    const line = entry._line;
    const parts = partsOf(entry);
    if (parts.length === 0) this.#fold(entry);
    for (const [position, part] of parts.entries()) {
      const row: RowOutline = { line, part: position };
      if (part.kind === 'result' && this.#answer(part.block, row, entry)) continue;
      if (part.kind === 'call') this.#expect(part.block);
      if (part.kind === 'prompt') row.replacesLine = this.#replacedBy(entry);
      this.rows.push(row);
    }
  }

  addUnreadable(line: number): void {
    this.rows.push({ line, part: 0 });
  }

  /** The row that shows a line: its own, that of the call that it answers, or the one that it is folded under. */
  rowAt(line: number): number {
    let [low, high] = [0, this.rows.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.rows[middle]?.line ?? line) < line) low = middle + 1;
      else high = middle;
    }
    return this.#rowByResultLine.get(line) ?? (this.rows[low]?.line === line ? low : Math.max(0, low - 1));
  }

  #fold(entry: Entry): void {
    const line = entry._line;
    const row = this.rows.at(-1) ?? { line, part: 0 };
    if (this.rows.length === 0) this.rows.push(row);
    row.folded ??= [];
    row.folded.push(line);
    if (injectedText(entry)) row.hasFoldedText = true;
  }

  #expect(call: Fields): void {
    const id = asString(call.id);
    if (!id) return;
    this.#unansweredRows.set(id, this.rows.length);
    if (AGENT_TOOLS.has(call.name)) this.agentCalls.push({ id, index: this.rows.length });
  }

  /** False for a result whose call is missing, which gets a row of its own. */
  #answer(block: Fields, result: PartAddress, entry: Entry): boolean {
    const id = asString(block.tool_use_id) ?? '';
    const index = this.#unansweredRows.get(id) ?? -1;
    const row = this.rows[index];
    if (!row) return false;
    this.#unansweredRows.delete(id);
    row.result = result;
    if (!this.#rowByResultLine.has(result.line)) this.#rowByResultLine.set(result.line, index);
    const run = asString(asFields(entry.toolUseResult).runId);
    if (run) this.callIdByWorkflowRun.set(run, id);
    return true;
  }

  /** A rewind leaves the old lines in place, and attaches a second prompt to the parent of an earlier one. */
  #replacedBy({ type, parentUuid, _line }: Entry): number | undefined {
    const parent = type === 'user' && asString(parentUuid);
    if (!parent) return undefined;
    const replaced = this.#promptLineByParent.get(parent);
    this.#promptLineByParent.set(parent, _line);
    return replaced;
  }
}
