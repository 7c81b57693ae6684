import { addTo } from '../add-to.ts';
import type { Entry, ToolCall, Turn } from '../types.ts';
import { isResponse, replyOf } from './fields.ts';
import { type Input, inputOf } from './prompts.ts';

/** Something the person typed, and the main thread's lines up to the next such thing. */
export interface Exchange {
  readonly input: Input;
  readonly line: number;
  readonly entries: Entry[];
  isAnswered: boolean;
  isInterrupted: boolean;
}

export interface Conversation {
  readonly exchanges: readonly Exchange[];
  readonly interruptCount: number;
}

/** Goes by file order. Following `parentUuid` would lose parallel calls and all that precedes a compaction. */
export function splitConversation(main: readonly Entry[]): Conversation {
  const exchanges: Exchange[] = [];
  let interruptCount = 0;
  for (const entry of main) {
    const input = inputOf(entry);
    const current = exchanges.at(-1);
    if (input?.kind === 'interrupt') {
      interruptCount++;
      if (current) current.isInterrupted = true;
    } else if (input) {
      exchanges.push({ input, line: entry._line, entries: [], isAnswered: false, isInterrupted: false });
    } else if (current && entry.type === 'assistant') {
      current.entries.push(entry);
      current.isAnswered ||= isResponse(entry);
    }
  }
  return { exchanges, interruptCount };
}

/** A command such as `/clear` or `!ls`, which the model never takes up, is no turn. */
export const isTurn = ({ input, isAnswered, isInterrupted }: Exchange) =>
  input.kind === 'prompt' || isAnswered || isInterrupted;

export function listTurns({ exchanges }: Conversation, toolCalls: readonly ToolCall[]): Turn[] {
  const callsByLine = new Map<number, ToolCall[]>();
  for (const call of toolCalls) if (call.source === 'session') addTo(callsByLine, call.line, call);
  return exchanges.filter(isTurn).map(({ input, line, entries, isInterrupted }) => {
    const reply = entries.findLast(replyOf);
    return {
      source: 'session',
      line,
      prompt: input.text,
      reply: reply ? replyOf(reply) : '',
      replyLine: reply?._line ?? null,
      toolCalls: entries.flatMap(({ _line }) => callsByLine.get(_line) ?? []),
      interrupted: isInterrupted,
    };
  });
}
