import { asFields } from '../json.ts';

/** Whether a path led nowhere, as opposed to somewhere that cannot be read. */
export function isGone(error: unknown): boolean {
  const { code } = asFields(error);
  return code === 'ENOENT' || code === 'ENOTDIR' || code === 'ELOOP' || code === 'ENAMETOOLONG';
}

export const unreadable = (error: unknown) => `cannot be read (${asFields(error).code ?? error})`;
