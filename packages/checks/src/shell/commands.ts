import type { ToolCall } from '@claudeye/evals-runtime/api';
import { type Command as CommandNode, forEachChild, parse, type SyntaxNode } from 'unbash';
import { readArguments } from './arguments.ts';
import { unwrap } from './wrappers.ts';

/** Where a command stands in its script. */
interface Position {
  /** `usually` is after `&&` or in a loop; `maybe` is after `||` or in a branch. */
  runs: 'always' | 'usually' | 'maybe';
  /** Whether its failure fails the whole call. A pipe, a `;` or an `|| true` hides it. */
  setsExitCode: boolean;
  /** The assignments that apply to it, as `NAME=value`. */
  env: readonly string[];
  /** The text that a heredoc or an `echo … |` feeds it. */
  stdin: string;
  depth: number;
}

/** One program that a script runs, with its quotes resolved and wrappers such as `sudo` taken off. */
export interface Command extends Position {
  program: string;
  args: string[];
  /** Whether its standard output is redirected to a file. */
  writesFile: boolean;
}

const SHELL_TOOLS = ['Bash', 'PowerShell'];
const SHELLS = ['sh', 'bash', 'zsh', 'dash'];
const ASSIGNMENT = /^\w+=/;
/** Far deeper than real scripts nest, and far short of overflowing the stack. */
const MAX_DEPTH = 64;

export const scriptOf = ({ name, input }: ToolCall): string =>
  SHELL_TOOLS.includes(name) && typeof input.command === 'string' ? input.command : '';

/** The commands of a shell call. Scripts that do not match `mentions` are not parsed, which saves most parsing. */
export function commandsOf(call: ToolCall, mentions = /./): Command[] {
  const script = scriptOf(call);
  if (!mentions.test(script)) return [];
  const commands: Command[] = [];
  visit(parse(script), { runs: 'always', setsExitCode: true, env: [], stdin: '', depth: 0 }, commands);
  return commands;
}

function visit(node: SyntaxNode, at: Position, commands: Command[]): void {
  if (at.depth > MAX_DEPTH) return;
  const visitAt = (child: SyntaxNode, change?: Partial<Position>) =>
    visit(child, { ...at, ...change, depth: at.depth + 1 }, commands);
  const usually = at.runs === 'maybe' ? 'maybe' : 'usually';

  switch (node.type) {
    case 'Script':
    case 'CompoundList':
      node.commands.forEach((child, index) => {
        const isLast = index === node.commands.length - 1;
        visitAt(child, { setsExitCode: at.setsExitCode && isLast && !child.background });
      });
      break;
    case 'AndOr': {
      const lastOr = node.operators.lastIndexOf('||');
      node.commands.forEach((child, index) => {
        const runs = index === 0 ? at.runs : node.operators[index - 1] === '&&' ? usually : 'maybe';
        visitAt(child, { runs, setsExitCode: at.setsExitCode && index > lastOr });
      });
      break;
    }
    case 'Pipeline':
      node.commands.forEach((child, index) => {
        const stdin = index === 0 ? at.stdin : printedBy(commands.at(-1));
        visitAt(child, { stdin, setsExitCode: at.setsExitCode && index === node.commands.length - 1 });
      });
      break;
    case 'If':
    case 'Case':
    case 'For':
    case 'While':
      forEachChild(node, (child) => {
        const isCondition = 'clause' in node && child === node.clause;
        visitAt(child, { runs: isCondition || node.type === 'For' ? usually : 'maybe', setsExitCode: false });
      });
      break;
    case 'Function':
      break;
    case 'Command':
      // Its words may hold `$(…)`.
      forEachChild(node, (child) => visitAt(child, { setsExitCode: false }));
      addCommand(node, at, commands);
      break;
    default:
      forEachChild(node, (child) => visitAt(child));
  }
}

function printedBy(command: Command | undefined): string {
  if (command?.program === 'cat') return command.stdin;
  return command?.program === 'echo' || command?.program === 'printf' ? command.args.join(' ') : '';
}

function addCommand(node: CommandNode, at: Position, commands: Command[]): void {
  let { stdin } = at;
  let writesFile = false;
  for (const redirect of node.redirects) {
    if (redirect.type === 'HereDoc') stdin = redirect.body.text;
    else if (redirect.type === 'HereString') stdin = redirect.target?.value ?? '';
    else if (/^>>?$/.test(redirect.operator) && !redirect.descriptor) writesFile = true;
  }

  const env = [...at.env];
  let words = [...node.prefix, ...(node.name ? [node.name] : []), ...node.args].flatMap(toWord);
  for (let depth = at.depth; depth < MAX_DEPTH; depth++) {
    const start = words.findIndex((word) => !ASSIGNMENT.test(word));
    const [path, ...args] = start < 0 ? [] : words.slice(start);
    if (!path) return;
    env.push(...words.slice(0, start));
    const program = programAt(path);

    const script = innerScript(program, args, stdin);
    if (script) {
      visit(parse(script), { ...at, env, stdin: '', depth: depth + 1 }, commands);
      return;
    }
    const inner = unwrap([program, ...args]);
    if (!inner) {
      commands.push({ ...at, program, args, env, stdin, writesFile });
      return;
    }
    words = inner;
  }
}

/** `.venv/bin/python3.12` and `python.exe` are both `python`. */
const programAt = (path: string) =>
  path
    .slice(path.lastIndexOf('/') + 1)
    .replace(/\.(?:exe|cmd|bat)$/, '')
    .replace(/^python[\d.]+$/, 'python');

function toWord(node: SyntaxNode): string[] {
  if (node.type === 'Assignment')
    return [`${node.name}=${node.value.type === 'Word' ? node.value.value : ''}`];
  if (node.type !== 'Word') return [];
  // A quoted tilde is a file of that name, not the home directory.
  return [node.value.startsWith('~') && !node.text.startsWith('~') ? `./${node.value}` : node.value];
}

function innerScript(program: string, args: string[], stdin: string): string | undefined {
  if (program === 'eval') return args.join(' ');
  if (program === 'ssh') return readArguments(args, 'i p o l F J').from(1).join(' ') || stdin;
  if (!SHELLS.includes(program)) return undefined;
  const { has, operands } = readArguments(args, 'o');
  // `-n` checks the syntax and runs nothing.
  if (has('n')) return undefined;
  if (has('c')) return operands[0];
  return operands.length === 0 ? stdin : undefined;
}
