// @ts-check
// Run it: npx claudeye --evals ./my-evals.js --queue-interval 60
import { createApp } from 'claudeye';
import { allChecks } from 'claudeye/checks';

const app = createApp();

// The built-in checks. Remove this line to run only your own evals.
app.use(allChecks());

app.eval('few-tool-errors', ({ session }) => {
  if (session.toolCalls.length === 0) return { skip: 'No tool was called.' };
  const failed = session.toolCalls.filter((call) => call.status === 'error');
  return {
    pass: failed.length < 3,
    score: 1 - failed.length / session.toolCalls.length,
    message: `${failed.length} tool calls failed.`,
    // The dashboard links to each of these in the transcript.
    evidence: failed,
  };
});

app.enrich('overview', ({ stats }) => ({ Turns: stats.turnCount, Duration: stats.duration }));

app.alert('log-failures', ({ sessionId, evalSummary, url }) => {
  if (evalSummary?.failCount) console.log(`${evalSummary.failCount} failed: ${url ?? sessionId}`);
});
