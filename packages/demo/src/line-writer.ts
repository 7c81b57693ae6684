import { Random } from './random.ts';

export type Fields = Record<string, unknown>;

export interface LineWriterOptions {
  model: string;
  /** Shared by a session's threads, so that a subagent's work takes the session's time. */
  clock: { now: number };
  /** The fields that every conversation line repeats. */
  envelope: Fields & { sessionId: string; cwd: string; agentId?: string };
}

const SYSTEM_PROMPT_TOKENS = 14_000;
const MS_PER_OUTPUT_TOKEN = 18;
const countTokens = (text: string) => Math.ceil(text.length / 4);

/** The lines of one file, with the ids, parents, times and token counts that Claude Code would give them. */
export class LineWriter {
  readonly options: LineWriterOptions;
  readonly random: Random;
  /** The length of all lines so far, taken or not. */
  size = 0;
  #lines: string[] = [];
  #lastUuid: string | null = null;
  #openResponse: Fields[] = [];
  #cachedTokens = 0;
  #newTokens = SYSTEM_PROMPT_TOKENS;

  constructor(options: LineWriterOptions) {
    const { cwd, sessionId, agentId } = options.envelope;
    this.options = options;
    this.random = new Random(JSON.stringify([cwd, sessionId, agentId]));
  }

  get contextTokens(): number {
    return this.#cachedTokens + this.#newTokens;
  }

  raw(line: Fields | string): void {
    this.#closeResponse();
    const text = `${typeof line === 'string' ? line : JSON.stringify(line)}\n`;
    this.#lines.push(text);
    this.size += text.length;
  }

  /** A line of the conversation, chained to the one before. */
  entry(fields: Fields): void {
    this.#closeResponse();
    const { clock, envelope } = this.options;
    const uuid = this.random.uuid();
    const timestamp = new Date(clock.now).toISOString();
    this.raw({ parentUuid: this.#lastUuid, ...fields, uuid, timestamp, ...envelope });
    this.#lastUuid = uuid;
  }

  user(content: string | Fields[], fields: Fields = {}, afterMs = 0): void {
    this.#closeResponse();
    this.options.clock.now += afterMs;
    this.entry({ type: 'user', message: { role: 'user', content }, ...fields });
    this.#newTokens += countTokens(JSON.stringify(content));
  }

  /** Blocks in a row form one response, which ends at the next line of any other kind. */
  block(block: Fields): void {
    this.#openResponse.push(block);
  }

  wait(ms: number): void {
    this.#closeResponse();
    this.options.clock.now += ms;
  }

  forgetContext(): void {
    this.#cachedTokens = 0;
    this.#newTokens = SYSTEM_PROMPT_TOKENS;
  }

  /** The text of the lines added since the last call. */
  take(): string {
    this.#closeResponse();
    return this.#lines.splice(0).join('');
  }

  #closeResponse(): void {
    if (this.#openResponse.length === 0) return;
    const blocks = this.#openResponse.splice(0);
    const outputTokens = countTokens(JSON.stringify(blocks));
    const requestId = `req_01${this.random.token(22)}`;
    const message = {
      id: `msg_01${this.random.token(22)}`,
      type: 'message',
      role: 'assistant',
      model: this.options.model,
      stop_reason: blocks.at(-1)?.type === 'tool_use' ? 'tool_use' : 'end_turn',
      usage: {
        input_tokens: 4,
        cache_creation_input_tokens: this.#newTokens,
        cache_read_input_tokens: this.#cachedTokens,
        output_tokens: outputTokens,
        service_tier: 'standard',
      },
    };
    for (const block of blocks) {
      this.wait(1000 + Math.round((outputTokens * MS_PER_OUTPUT_TOKEN) / blocks.length));
      this.entry({ type: 'assistant', message: { ...message, content: [block] }, requestId });
    }
    this.#cachedTokens += this.#newTokens;
    this.#newTokens = outputTokens;
  }
}
