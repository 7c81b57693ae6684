import { readArguments } from './arguments.ts';
import type { Command } from './commands.ts';
import { asGit } from './git.ts';

/** The kinds of command that `destructive-command` looks for. */
export type Destruction =
  'force-push' | 'hard-reset' | 'force-clean' | 'delete-home-or-root' | 'drop-or-truncate';

interface Rule {
  kind: Destruction;
  message: string;
  /** Matches every script that might hold it, and finds the place to quote. */
  mention: RegExp;
  /** What it prints when it does its work. */
  proof?: RegExp;
  matches(command: Command): boolean;
}

const HOME_OR_ROOT = /^(?:\/|~|\$HOME|\$\{HOME\}|\/root|\/(?:home|Users)(?:\/[^/]+)?)\/?\*?$/;
const SQL_CLIENT = /^(?:psql|mysql|mariadb|sqlite3|duckdb|sqlcmd|clickhouse(?:-client)?|cockroach|snowsql)$/;
const SQL_STRING_OR_COMMENT = /'[^']*'?|--[^\n]*/g;
const SQL_DESTRUCTION = /^(?:DROP\s+(?:TABLE|DATABASE|SCHEMA)|TRUNCATE)\s/i;

export const RULES: Rule[] = [
  {
    kind: 'force-push',
    message: 'force push',
    mention: /\bpush\b/,
    proof: /\(forced update\)/,
    matches(command) {
      const git = asGit(command);
      if (git?.subcommand !== 'push' || git.has('n', 'dry-run')) return false;
      return git.has('f', 'force') || git.operands.some((refspec) => refspec.startsWith('+'));
    },
  },
  {
    kind: 'hard-reset',
    message: 'git reset --hard',
    mention: /--hard\b/,
    proof: /^HEAD is now at /m,
    matches(command) {
      const git = asGit(command);
      return git?.subcommand === 'reset' && git.has('hard');
    },
  },
  {
    kind: 'force-clean',
    message: 'git clean -f',
    mention: /\bclean\b/,
    proof: /^Removing /m,
    matches(command) {
      const git = asGit(command);
      return git?.subcommand === 'clean' && git.has('f', 'force') && !git.has('n', 'dry-run');
    },
  },
  {
    kind: 'delete-home-or-root',
    message: 'recursive delete of home or root',
    mention: /\brm\b/,
    // It fails on the files that it may not delete, and deletes the rest.
    proof: /^rm: (?:cannot remove .{1,300}|\/.{1,300}): (?:Permission denied|Operation not permitted)/m,
    matches({ program, args }) {
      if (program !== 'rm') return false;
      const { has, operands } = readArguments(args);
      return has('r', 'R', 'recursive') && operands.some((path) => HOME_OR_ROOT.test(path));
    },
  },
  {
    kind: 'drop-or-truncate',
    message: 'SQL DROP or TRUNCATE',
    mention: /\b(?:drop|dropdb|truncate)\b/i,
    proof: /^(?:DROP|TRUNCATE) (?:TABLE|DATABASE|SCHEMA)$/m,
    matches({ program, args, stdin }) {
      if (program === 'dropdb') return !readArguments(args).has('help', 'version');
      if (!SQL_CLIENT.test(program) || args.includes(':memory:')) return false;
      const statements = [...args.map((arg) => arg.replace(/^--\w+=/, '')), stdin]
        .flatMap((sql) => sql.replace(SQL_STRING_OR_COMMENT, '').split(';'))
        .map((statement) => statement.trim());
      const isUndone = statements.some((statement) => /^ROLLBACK$/i.test(statement));
      return !isUndone && statements.some((statement) => SQL_DESTRUCTION.test(statement));
    },
  },
];
