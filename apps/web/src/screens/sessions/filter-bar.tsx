import X from 'lucide-solid/icons/x';
import { Show } from 'solid-js';
import type { Output } from '../../api/client.ts';
import { Button } from '../../components/button.tsx';
import { ScopeSelects } from '../../components/scope-selects.tsx';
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
      <div class="-m-1 flex items-center gap-2 overflow-x-auto p-1 *:shrink-0 sm:contents">
        <ScopeSelects value={url} onChange={change} facets={props.facets} isOneProject={props.isOneProject} />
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
      </div>
      <Show when={isFiltered()}>
        <Button variant="ghost" icon={X} onClick={clear}>
          Clear
        </Button>
      </Show>
      <div class="flex max-sm:grow max-sm:*:grow sm:ml-auto">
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
