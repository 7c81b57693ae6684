import X from 'lucide-solid/icons/x';
import { createMemo, Show } from 'solid-js';
import { createQuery } from '../../api/query.ts';
import { Button } from '../../components/button.tsx';
import { PeriodFilter } from '../../components/period-filter.tsx';
import { Select } from '../../components/select.tsx';
import { searchString } from '../../lib/links.ts';
import { spanOf } from '../../lib/period.ts';
import { useUrlState } from '../../lib/url-state.ts';

const NO_FILTERS = { project: '', model: '', branch: '', period: '', from: '', to: '' };

export type Scope = ReturnType<typeof useScope>;

/** Which sessions the screen is about. The URL names them as the list of sessions does, so links carry over. */
export function useScope() {
  const [url, change] = useUrlState(NO_FILTERS);
  return {
    url,
    change,
    selection: createMemo(() => ({
      project: url.project || undefined,
      model: url.model || undefined,
      branch: url.branch || undefined,
      ...spanOf(url),
    })),
    isFiltered: () => Object.values(url).some(Boolean),
    clear: () => change(NO_FILTERS),
    /** A link to another screen about the same sessions. */
    link: (path: string, fields: Record<string, string> = {}) => path + searchString({ ...url, ...fields }),
  };
}

export function ScopeFilters(props: { scope: Scope }) {
  const { url, change, selection, isFiltered, clear } = props.scope;
  const facets = createQuery('sessions.facets', () => ({ project: selection().project }));
  return (
    <search class="flex flex-wrap items-center gap-2">
      <Select
        label="Project"
        all="All projects"
        options={facets.data?.projects ?? []}
        value={url.project}
        onChange={(project) => change({ project, branch: '' })}
      />
      <Show when={url.project || url.branch}>
        <Select
          label="Branch"
          all="All branches"
          options={facets.data?.branches ?? []}
          value={url.branch}
          onChange={(branch) => change({ branch })}
        />
      </Show>
      <PeriodFilter value={url} onChange={change} />
      <Select
        label="Model"
        all="All models"
        options={facets.data?.models ?? []}
        value={url.model}
        onChange={(model) => change({ model })}
      />
      <Show when={isFiltered()}>
        <Button variant="ghost" icon={X} onClick={clear}>
          Clear
        </Button>
      </Show>
    </search>
  );
}
