import { createRequire } from 'node:module';
import type { ClaudeyeApp, ListenOptions } from '@claudeye/evals-runtime/api';
import { buildApp } from '@claudeye/evals-runtime/app';

export type * from '@claudeye/evals-runtime/api';

/**
 * Starts an evals file. Register on the app, and run the file with `claudeye --evals`.
 *
 * @example
 * createApp().eval('under-50-turns', ({ stats }) => ({ pass: stats.turnCount <= 50 }));
 */
export function createApp(): ClaudeyeApp {
  return buildApp(serve);
}

/** `node my-evals.js [flags]` is `claudeye --evals my-evals.js [flags]`. */
async function serve(port: number | undefined, { host, open }: ListenOptions): Promise<void> {
  const [, script = '', ...flags] = process.argv;
  const { main }: typeof import('../main.ts') = await import(new URL('./cli.js', import.meta.url).href);
  await main([
    ...['--evals', createRequire(import.meta.url).resolve(script)],
    ...(port === undefined ? [] : ['--port', String(port)]),
    ...(host === undefined ? [] : ['--host', host]),
    ...(open === false ? ['--no-open'] : []),
    ...flags,
  ]);
}
