// Adds a page at /dashboard/spend: three filters, and a table over the sessions that match them.
//
//   claudeye --evals dashboard-views.js --demo
import { createApp } from 'claudeye';

const app = createApp();

app.dashboard
  .view('spend', { label: 'Where the money goes' })
  // A string shows as a multi-select, a number as a range and a boolean as a toggle.
  .filter('branch', ({ session }) => session.gitBranch ?? 'none', { label: 'Branch' })
  .filter('turns', ({ stats }) => stats.turnCount, { label: 'Turns' })
  .filter('delegated', ({ stats }) => stats.subagentCount > 0, { label: 'Used subagents' })
  .aggregate(
    'by-model',
    {
      // Runs once for each session, and is cached.
      collect: ({ session }) => ({ model: session.model ?? 'none', cost: session.usage.costUsd }),
      // Runs whenever the filters change.
      reduce: (sessions) =>
        [...new Set(sessions.map(({ values }) => values.model))].map((model) => {
          const group = sessions.filter(({ values }) => values.model === model);
          const cost = group.reduce((sum, { values }) => sum + Number(values.cost), 0);
          return { Model: model, Sessions: group.length, 'Cost ($)': Number(cost.toFixed(2)) };
        }),
    },
    { label: 'Cost by model', condition: ({ session }) => session.usage.costUsd !== null },
  );
