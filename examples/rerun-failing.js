// Re-runs the failing sessions of one project on a running server, and follows the progress.
//
//   node examples/rerun-failing.js --project=-home-ada-shop [--url http://localhost:8020]
//
// For a server with users, set CLAUDEYE_USERNAME and CLAUDEYE_PASSWORD.
import { parseArgs } from 'node:util';
import { createClient } from 'claudeye/client';

const { project, url } = parseArgs({
  options: { project: { type: 'string' }, url: { type: 'string', default: 'http://localhost:8020' } },
}).values;
const { CLAUDEYE_USERNAME: username, CLAUDEYE_PASSWORD: password = '' } = process.env;
const client = createClient({ url, auth: username ? { username, password } : undefined });

/**
 * Reads every page. Do so before re-running, which changes the list.
 * @template Item
 * @param {(page: { cursor: number, limit: number }) => Promise<{ items: Item[], nextCursor: number | null }>} query
 */
async function listAll(query) {
  const all = [];
  for (let /** @type {number | null} */ cursor = 0; cursor !== null; ) {
    const page = await query({ cursor, limit: 500 });
    all.push(...page.items);
    cursor = page.nextCursor;
  }
  return all;
}

/** @param {{ projectName: string, sessionId: string, title: string }} session */
async function rerun({ projectName, sessionId, title }) {
  const { evalSummary, isComplete } = await client.results.rerun.mutate({
    projectName,
    sessionId,
    wait: true,
  });
  // It is incomplete if someone cancelled its jobs.
  const passes = isComplete && !evalSummary?.failCount && !evalSummary?.errorCount;
  console.log(`${passes ? 'passes' : 'fails '}  ${sessionId}  ${JSON.stringify(title)}`);
  return passes;
}

const projects = (await listAll(client.projects.list.query)).map(({ projectName }) => projectName);
if (!project || !projects.includes(project)) {
  console.error(`Pass one of: ${projects.map((name) => `--project=${name}`).join(' ')}`);
  process.exit(2);
}

// A session whose transcript was deleted keeps its verdict, but cannot run again.
const listed = await listAll((page) => client.sessions.list.query({ ...page, project, verdict: 'fail' }));
const failing = listed.filter(({ state }) => state === 'present');

const progress = client.queue.onProgress.subscribe(undefined, {
  onData: ({ pending, processing }) => console.error(`${pending} waiting, ${processing} running`),
});
try {
  const passing = (await Promise.all(failing.map(rerun))).filter(Boolean);
  console.log(`${passing.length} of ${failing.length} failing sessions now pass.`);
} finally {
  progress.unsubscribe();
}
