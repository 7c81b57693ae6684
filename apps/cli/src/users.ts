import type { User } from '@claudeye/evals-runtime';
import { UsageError } from './terminal.ts';

/** The message never repeats the value, which holds a password. */
function parseUser(text: string, origin: string): User {
  const [, username, password] = /^([^:]+):(.+)$/s.exec(text) ?? [];
  if (!username || !password) throw new UsageError(`${origin} takes user:password, with neither part empty.`);
  return { username, password };
}

export function usersOf(flags: string[] = [], variable = ''): User[] {
  const listed = variable.split(',').map((user) => user.trim());
  return [
    ...flags.map((user) => parseUser(user, '--auth-user')),
    ...listed.filter(Boolean).map((user) => parseUser(user, 'CLAUDEYE_AUTH_USERS')),
  ];
}
