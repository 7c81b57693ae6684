export const KIND_LABELS = {
  evals: 'Eval',
  enrichments: 'Enrichment',
  actions: 'Action',
  filters: 'Filter',
  aggregates: 'Aggregate',
};
