import { CacheError, NotFoundError, RefusedError } from '@claudeye/engine';
import { getTRPCErrorFromUnknown, TRPCError } from '@trpc/server';
import { ZodError } from 'zod';

const CODES = [
  [NotFoundError, 'NOT_FOUND'],
  [RefusedError, 'UNPROCESSABLE_CONTENT'],
  [CacheError, 'SERVICE_UNAVAILABLE'],
] as const;

/** Gives anything that a procedure or a download throws its code, and a message of one line. */
export function toApiError(thrown: unknown): TRPCError {
  const error = getTRPCErrorFromUnknown(thrown);
  const { cause } = error;
  if (cause instanceof ZodError) {
    return new TRPCError({ code: 'BAD_REQUEST', message: describeIssues(cause), cause });
  }
  const code = CODES.find(([type]) => cause instanceof type)?.[1];
  return code ? new TRPCError({ code, message: error.message, cause }) : error;
}

function describeIssues({ issues }: ZodError): string {
  return issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.join('.') || 'input'}: ${message}`)
    .join('; ');
}
