import { win32 } from 'node:path';
import { asFields, asString, type Fields } from '../json.ts';
import { type Call, toToolCall } from '../session/tool-calls.ts';
import { oneLine } from '../text.ts';
import { asJson, type Budget, cut, type Draft } from './body.ts';
import { diffLinesOf } from './edits.ts';
import { imagesOf } from './images.ts';
import type { ToolContent } from './types.ts';

/** How a tool's call reads best. What is left out falls back to JSON in and plain text out. */
interface Presentation {
  summary?: string | undefined;
  caption?: string | undefined;
  input?: Draft | null;
  output?: Omit<Draft, 'text'>;
  changes?: ToolContent['changes'];
}

/** The inputs that say most about a call, best first. */
const SUBJECTS = ['pattern', 'query', 'url', 'description', 'subject', 'summary', 'skill', 'name', 'title'];
const CATEGORIES = [
  ['shell', /^(Bash|PowerShell)/],
  ['read', /^Read$/],
  ['edit', /^(Edit|MultiEdit|NotebookEdit|Write)$/],
  ['search', /^(Grep|Glob|LS)$/],
  ['web', /^Web(Fetch|Search)$/],
  ['agent', /^(Agent|Task|Workflow|SendMessage)$/],
  ['plan', /^(TodoWrite|Task(Create|Update|Get|List)|(Enter|Exit)PlanMode)$/],
] as const;
const TODO_MARKS = new Map<unknown, string>([
  ['completed', '[x]'],
  ['in_progress', '[>]'],
]);

export function toolContent(call: Call, budget: Budget, savedOutput?: string): ToolContent {
  const { name, input, output, status, durationMs, resultLine } = toToolCall(call);
  const path = pathOf(input, asString(call.entry.cwd));
  const shown = present(name, input, asFields(call.result?.entry.toolUseResult), path);
  const inputDraft = shown.input === undefined ? asJson(call.block.input) : shown.input;
  const outputText = savedOutput ?? output.replace(/<\/?tool_use_error>/g, '').trimEnd();
  const outputStyle = (status === 'ok' && shown.output) || { format: 'text' as const };
  const subject = [...SUBJECTS.map((field) => input[field]), path, ...Object.values(input)].find(asString);
  return {
    kind: 'tool',
    name: oneLine(name.replace(/^mcp__(.+?)__/, '$1 · '), 80) || 'Unnamed call',
    category: CATEGORIES.find(([, names]) => names.test(name))?.[0] ?? 'other',
    summary: oneLine(shown.summary ?? asString(subject) ?? ''),
    caption: shown.caption ? oneLine(shown.caption) : null,
    input: inputDraft?.text && inputDraft.text !== '{}' ? cut(inputDraft, budget) : null,
    // An edit that worked says only that, or quotes the file once more.
    output:
      outputText && !(shown.changes && status === 'ok')
        ? cut({ ...outputStyle, text: outputText }, budget)
        : null,
    images: call.result ? imagesOf(call.result.entry, call.result.block.content) : null,
    changes: shown.changes ?? null,
    status,
    durationMs,
    resultLine,
  };
}

function present(name: string, input: Fields, details: Fields, path: string | undefined): Presentation {
  const language = oneLine(win32.extname(path ?? '').slice(1), 20).toLowerCase();
  switch (name) {
    case 'Bash':
    case 'PowerShell':
      return {
        summary: asString(input.command),
        caption: asString(input.description),
        ...textInput(input.command, { format: 'code', language: name.toLowerCase() }),
      };
    case 'Edit':
    case 'MultiEdit':
    case 'Write': {
      const lines = diffLinesOf(input, details);
      const count = (sign: string) => lines.filter((line) => line.startsWith(sign)).length;
      const changes = { added: count('+'), removed: count('-') };
      if (changes.added + changes.removed === 0) return { summary: path };
      return { summary: path, changes, input: { format: 'diff', language, text: lines.join('\n') } };
    }
    case 'Read':
      return {
        output: { format: 'code', language },
        ...(Object.keys(input).length === 1 && { input: null }),
      };
    case 'Agent':
    case 'Task':
      return { ...textInput(input.prompt, { format: 'markdown' }), output: { format: 'markdown' } };
    case 'ExitPlanMode':
      return {
        summary: asString(input.plan)?.split('\n', 1)[0]?.replace(/^#+/, ''),
        ...textInput(input.plan, { format: 'markdown' }),
      };
    case 'Workflow':
      return textInput(input.script, { format: 'code', language: 'js' });
    case 'WebFetch':
      return { output: { format: 'markdown' } };
    case 'AskUserQuestion':
      return { summary: asString(asFields(Array.isArray(input.questions) && input.questions[0]).question) };
    case 'TodoWrite':
      return Array.isArray(input.todos) ? presentTodos(input.todos.map(asFields)) : {};
    default:
      return {};
  }
}

const textInput = (text: unknown, style: Omit<Draft, 'text'>): Presentation =>
  typeof text === 'string' ? { input: { ...style, text } } : {};

function presentTodos(todos: Fields[]): Presentation {
  const label = (todo: Fields) => oneLine(asString(todo.content) ?? '', 500);
  const done = todos.filter(({ status }) => status === 'completed').length;
  const current = todos.find(({ status }) => status === 'in_progress');
  const text = todos.map((todo) => `${TODO_MARKS.get(todo.status) ?? '[ ]'} ${label(todo)}`).join('\n');
  return {
    summary: `${done} of ${todos.length} done${current ? ` · ${label(current)}` : ''}`,
    input: { format: 'todos', text },
  };
}

/** The file that a call is about, from the working directory if it lies there. */
function pathOf(input: Fields, cwd: string | undefined): string | undefined {
  const path = asString(input.file_path) ?? asString(input.notebook_path) ?? asString(input.path);
  const isInside = cwd && path?.startsWith(cwd) && /[\\/]/.test(path.charAt(cwd.length));
  return isInside ? path?.slice(cwd.length + 1) : path;
}
