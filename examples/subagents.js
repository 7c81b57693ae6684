// Grades each subagent on its own. `session` still covers the whole session, and `source` says whose turn it is.
//
//   claudeye --evals subagents.js --demo --queue-interval 60
import { createApp } from 'claudeye';

/** @param {import('claudeye').EvalContext} context */
const ownCalls = ({ session, source }) => session.toolCalls.filter((call) => call.source === source);

createApp()
  .eval(
    'reported-back',
    ({ session, source }) => {
      const agent = session.subagents.find((subagent) => subagent.source === source);
      return { pass: Boolean(agent?.result), evidence: [agent] };
    },
    { scope: 'subagent' },
  )
  .eval(
    'explorer-edits-nothing',
    (context) => {
      const edits = ownCalls(context).filter(({ name }) => ['Edit', 'Write'].includes(name));
      return { pass: edits.length === 0, message: `Edits: ${edits.length}.`, evidence: edits };
    },
    { scope: 'subagent', subagentType: 'Explore' },
  )
  // Once for the main thread, and once for each subagent.
  .enrich('effort', (context) => ({ 'Tool calls': ownCalls(context).length }), { scope: 'both' });
