export const ITEMS = {
  steady: { kind: 'evals', scope: 'session' },
  everywhere: { kind: 'evals', scope: 'both' },
  /** Throws during an outage. */
  judge: { kind: 'evals', scope: 'session' },
  notes: { kind: 'enrichments', scope: 'session' },
};

/** Names a job by everything that its result may depend on. The result then carries that name. */
export const nameOf = ({ session, content, item, version, source }) =>
  `${session} ${content} ${item} v${version} ${source}`;

/** Any change of content or version may flip it. */
function verdictOf({ content, item, version }) {
  const sum = content.split('+').reduce((sum, number) => sum + Number(number), version + item.length);
  if (item === 'notes') return 'done';
  return ['pass', 'fail', 'fail', 'skipped'][sum % 4];
}

/** The evals file, with each item at the given version. Jobs log their start and their end, and alerts their context. */
export const evalsFile = (versions: Record<string, number>) => `
const nameOf = ${nameOf};
const verdictOf = ${verdictOf};
const exists = (name) => existsSync(process.env.TEST_DIR + '/' + name);

const create = (item, version) => async ({ sessionId, entries, source, signal }) => {
  const replies = entries.filter((entry) => entry.type === 'assistant').flatMap((entry) => entry.message.content);
  const content = replies.flatMap((block) => block.text?.slice(1) ?? []).join('+');
  const job = { session: sessionId, content, item, version, source };
  const attempt = process.pid + ' ' + process.hrtime.bigint();
  log({ event: 'start', attempt, pid: process.pid, job });
  do await new Promise((resolve) => setTimeout(resolve, 3));
  while (process.env.IS_SERVER && exists('hold') && !signal.aborted);
  if (signal.aborted) {
    log({ event: 'abort', attempt });
    throw signal.reason;
  }

  const outcome = item === 'judge' && exists('outage') ? 'error' : verdictOf(job);
  const message = nameOf(job);
  log({ event: 'end', attempt, job, outcome });
  if (outcome === 'error') throw new Error(message);
  if (outcome === 'skipped') return { skip: message };
  return outcome === 'done' ? { message } : { pass: outcome === 'pass', message };
};

${Object.entries(ITEMS)
  .map(([item, { kind, scope }]) => {
    const method = kind === 'evals' ? 'eval' : 'enrich';
    return `app.${method}('${item}', create('${item}', ${versions[item]}), { scope: '${scope}' });`;
  })
  .join('\n')}

app.alert('news', (context) => log({ event: 'alert', alert: 'news', context }));
app.alert('recomputes', (context) => log({ event: 'alert', alert: 'recomputes', context }), { suppressOnRecompute: false });
`;

/** The results in a report or an alert's context, as sorted lines of job and outcome. */
export function linesOf({ evalSummary, enrichSummary }): string[] {
  const outcomeOf = ({ error, skipped, data, pass }) =>
    error ? 'error' : skipped ? 'skipped' : data ? 'done' : pass ? 'pass' : 'fail';
  return [...evalSummary.results, ...enrichSummary.results]
    .map(
      (one) =>
        `${one.name} ${one.source}: ${one.error ?? one.message ?? one.data?.message} ${outcomeOf(one)}`,
    )
    .sort();
}
