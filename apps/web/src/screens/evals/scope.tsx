import X from 'lucide-solid/icons/x';
import { createMemo, Show } from 'solid-js';
import { createQuery } from '../../api/query.ts';
import { Button } from '../../components/button.tsx';
import { ScopeSelects } from '../../components/scope-selects.tsx';
import { searchString } from '../../lib/links.ts';
import { NO_SCOPE, selectionOf } from '../../lib/scope.ts';
import { useUrlState } from '../../lib/url-state.ts';

export type Scope = ReturnType<typeof useScope>;

/** Which sessions the screen is about. The URL names them as the list of sessions does, so links carry over. */
export function useScope() {
  const [url, change] = useUrlState(NO_SCOPE);
  return {
    url,
    change,
    selection: createMemo(() => selectionOf(url)),
    isFiltered: () => Object.values(url).some(Boolean),
    clear: () => change(NO_SCOPE),
    /** A link to another screen about the same sessions. */
    link: (path: string, fields: Record<string, string> = {}) => path + searchString({ ...url, ...fields }),
  };
}

export function ScopeFilters(props: { scope: Scope }) {
  const { url, change, selection, isFiltered, clear } = props.scope;
  const facets = createQuery('sessions.facets', () => ({ project: selection().project }));
  return (
    <search class="flex flex-wrap items-center gap-2">
      <ScopeSelects value={url} onChange={change} facets={facets.data} />
      <Show when={isFiltered()}>
        <Button variant="ghost" icon={X} onClick={clear}>
          Clear
        </Button>
      </Show>
    </search>
  );
}
