import type { Plugin } from '@claudeye/evals-runtime/api';

/** Adds a session's tokens, cost, cache share, interrupts, rejections and compactions. */
export function usage(): Plugin {
  return (app) =>
    // All of this is in the session's stored summary, so the enrichment opens no file.
    app.enrich('usage', ({ session }) => {
      const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, costUsd } = session.usage;
      const promptTokens = inputTokens + cacheReadTokens + cacheWriteTokens;
      return {
        inputTokens,
        outputTokens,
        cacheReadTokens,
        cacheWriteTokens,
        // A null field is left out, so an unknown price never reads as zero.
        costUsd: costUsd === null ? null : round(costUsd),
        cacheShare: promptTokens === 0 ? null : round(cacheReadTokens / promptTokens),
        interrupts: session.interruptCount,
        rejections: session.rejectionCount,
        compactions: session.compactionCount,
      };
    });
}

const round = (value: number) => Number(value.toFixed(4));
