// Posts to Slack when a session fails an eval.
//
//   SLACK_WEBHOOK_URL=https://hooks.slack.com/services/... claudeye --evals slack-alert.js --queue-interval 60
import { createApp } from 'claudeye';
import { allChecks } from 'claudeye/checks';

const webhookUrl = process.env.SLACK_WEBHOOK_URL;
if (!webhookUrl) throw new Error('Set SLACK_WEBHOOK_URL to an incoming webhook.');

/**
 * Messages can quote a transcript, and Slack would take `<!channel>` in one for a mention.
 * @param {string} text
 */
const escapeSlack = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const app = createApp().use(allChecks());

app.alert(
  'slack',
  async ({ projectName, sessionId, evalSummary, url }) => {
    // Skipped and errored evals also have `pass: false`.
    const failed = evalSummary?.results.filter(({ pass, skipped, error }) => !pass && !skipped && !error);
    if (!failed?.length) return;

    const lines = [
      `A session in ${projectName} failed: ${url ?? sessionId}`,
      ...failed.map(({ name, message }) => `• ${name}: ${message ?? 'failed'}`),
    ];
    const response = await fetch(webhookUrl, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ text: escapeSlack(lines.join('\n')), unfurl_links: false }),
    });
    // A throw is retried, and then shows in the delivery log, where it can be sent again.
    if (!response.ok) throw new Error(`Slack answered ${response.status}: ${await response.text()}`);
  },
  { retries: 3 },
);
