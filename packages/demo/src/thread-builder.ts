import { posix } from 'node:path';
import { type Fields, LineWriter } from './line-writer.ts';
import { HEX } from './random.ts';

export interface ToolOptions {
  error?: boolean;
  /** The user refused the call. The output defaults to Claude Code's words for that. */
  rejected?: boolean;
  /** The call has no result yet. */
  pending?: boolean;
  durationMs?: number;
  /** The line's `toolUseResult`. */
  details?: Fields;
}

export interface SubagentOptions {
  agentId?: string;
  model?: string;
  /** Defaults to the description. */
  prompt?: string;
}

/** An agent's file, and what goes in the meta file beside it. */
export interface AgentFile {
  agentId: string;
  lines: LineWriter;
  meta: Fields;
}

const REJECTION =
  "The user doesn't want to proceed with this tool use. The tool use was rejected (eg. if it was a file edit, the new_string was NOT written to the file). STOP what you are doing and wait for the user to tell you how to proceed.";

/** What can happen on one thread: the main one, or a subagent's. */
export class ThreadBuilder {
  protected readonly lines: LineWriter;
  protected readonly agents: AgentFile[];
  #lastReply = '';

  constructor(lines: LineWriter, agents: AgentFile[]) {
    this.lines = lines;
    this.agents = agents;
  }

  prompt(content: string | Fields[]): this {
    this.lines.user(content);
    return this;
  }

  think(thinking: string): this {
    this.lines.block({ type: 'thinking', thinking, signature: this.lines.random.token(48) });
    return this;
  }

  reply(text: string): this {
    this.lines.block({ type: 'text', text });
    this.#lastReply = text;
    return this;
  }

  /** A call, which ends its response, and the result. */
  tool(name: string, input: Fields = {}, output: string | Fields[] = '', options: ToolOptions = {}): this {
    const id = this.#call(name, input);
    if (!options.pending) this.#result(id, output, options);
    return this;
  }

  /** A relative path is taken from the session's `cwd`. */
  edit(path: string, before: string, after: string, options: ToolOptions = {}): this {
    const filePath = posix.resolve(this.lines.options.envelope.cwd, path);
    const input = { file_path: filePath, old_string: before, new_string: after, replace_all: false };
    const output = options.error
      ? '<tool_use_error>String to replace not found in file.</tool_use_error>'
      : `The file ${filePath} has been updated successfully.`;
    return this.tool('Edit', input, options.rejected ? '' : output, options);
  }

  /** An `Agent` call whose work goes in a file of its own. The agent's last reply is the call's result. */
  subagent(
    type: string,
    description: string,
    work: (agent: ThreadBuilder) => unknown,
    options: SubagentOptions = {},
  ): this {
    const { clock, envelope, model: ownModel } = this.lines.options;
    const {
      agentId = `a${this.lines.random.token(16, HEX)}`,
      model = ownModel,
      prompt = description,
    } = options;
    const toolUseId = this.#call('Agent', { description, prompt, subagent_type: type });
    const lines = new LineWriter({ model, clock, envelope: { ...envelope, isSidechain: true, agentId } });
    this.agents.push({ agentId, lines, meta: { agentType: type, description, toolUseId } });

    const agent = new ThreadBuilder(lines, this.agents).prompt(prompt);
    work(agent);
    agent.wait(0);
    const content = [{ type: 'text', text: agent.#lastReply }];
    return this.#result(toolUseId, content, {
      details: { status: 'completed', prompt, agentId, agentType: type, content },
    });
  }

  apiError(text = 'API Error: 529 Overloaded', error = 'server_error'): this {
    this.wait(2000).lines.entry({
      type: 'assistant',
      message: {
        id: this.lines.random.uuid(),
        type: 'message',
        role: 'assistant',
        model: '<synthetic>',
        stop_reason: 'stop_sequence',
        usage: {
          input_tokens: 0,
          output_tokens: 0,
          cache_creation_input_tokens: 0,
          cache_read_input_tokens: 0,
        },
        content: [{ type: 'text', text }],
      },
      error,
      isApiErrorMessage: true,
    });
    return this;
  }

  interrupt(): this {
    this.lines.user([{ type: 'text', text: '[Request interrupted by user]' }], {}, 1000);
    return this;
  }

  compact(summary = 'The work so far is summarised here.', trigger: 'auto' | 'manual' = 'auto'): this {
    this.wait(15_000).lines.entry({
      parentUuid: null,
      type: 'system',
      subtype: 'compact_boundary',
      content: 'Conversation compacted',
      compactMetadata: { trigger, preTokens: this.lines.contextTokens },
    });
    this.lines.forgetContext();
    this.lines.user(
      `This session is being continued from a previous conversation that ran out of context.\n\n${summary}`,
      { isCompactSummary: true, isVisibleInTranscriptOnly: true },
    );
    return this;
  }

  /** Lets time pass, which also ends the response in progress. */
  wait(ms: number): this {
    this.lines.wait(ms);
    return this;
  }

  /** A line exactly as given. A string need not be JSON. */
  raw(line: Fields | string): this {
    this.lines.raw(line);
    return this;
  }

  #call(name: string, input: Fields): string {
    const id = `toolu_01${this.lines.random.token(22)}`;
    this.lines.block({ type: 'tool_use', id, name, input });
    this.wait(0);
    return id;
  }

  #result(id: string, output: string | Fields[], options: ToolOptions): this {
    const { error = false, rejected = false, durationMs = 200, details } = options;
    const content = output || (rejected ? REJECTION : '');
    const block = { type: 'tool_result', tool_use_id: id, content, is_error: error || rejected };
    this.lines.user([block], { toolUseResult: rejected ? 'User rejected tool use' : details }, durationMs);
    return this;
  }
}
