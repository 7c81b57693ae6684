import X from 'lucide-solid/icons/x';
import { Show } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { Button } from '../../components/button.tsx';
import { PeriodFilter } from '../../components/period-filter.tsx';
import { SearchInput } from '../../components/search-input.tsx';
import { Segmented } from '../../components/segmented.tsx';
import { Select } from '../../components/select.tsx';
import { verdictLabel } from '../../components/verdict-mark.tsx';
import { type ListState, SORTS, VERDICTS } from './list-state.ts';

interface FilterBarProps {
  state: ListState;
  facets: Output<'sessions.facets'> | undefined;
  isOneProject: boolean;
}

export function FilterBar(props: FilterBarProps) {
  const { url, change, sort, isFiltered, clear } = props.state;
  return (
    <search class="flex flex-wrap items-center gap-2">
      <SearchInput
        label="Search prompts and replies"
        class="grow basis-64 xl:max-w-80"
        value={url.q}
        onChange={(q) => change({ q })}
      />
      <Show when={!props.isOneProject}>
        <Select
          label="Project"
          all="All projects"
          options={props.facets?.projects ?? []}
          value={url.project}
          onChange={(project) => change({ project })}
        />
      </Show>
      <Show when={props.isOneProject || url.branch}>
        <Select
          label="Branch"
          all="All branches"
          options={props.facets?.branches ?? []}
          value={url.branch}
          onChange={(branch) => change({ branch })}
        />
      </Show>
      <PeriodFilter value={url} onChange={change} />
      <Select
        label="Model"
        all="All models"
        options={props.facets?.models ?? []}
        value={url.model}
        onChange={(model) => change({ model })}
      />
      <Select
        label="Eval"
        all="All evals"
        options={props.facets?.evals.map((name) => ({ value: name, label: name })) ?? []}
        value={url.eval}
        onChange={(name) => change({ eval: name })}
      />
      <Select
        label="Verdict"
        all="Any verdict"
        options={VERDICTS.map((value) => ({ value, label: verdictLabel(value) }))}
        value={url.verdict}
        onChange={(verdict) => change({ verdict })}
      />
      <Show when={isFiltered()}>
        <Button variant="ghost" icon={X} onClick={clear}>
          Clear
        </Button>
      </Show>
      <div class="flex sm:ml-auto">
        <Segmented
          label="Sort"
          options={SORTS}
          value={sort()}
          onChange={(value) => change({ sort: value })}
        />
      </div>
    </search>
  );
}
