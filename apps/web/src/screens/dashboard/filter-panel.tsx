import { For, Match, Show, Switch } from 'solid-js';
import { Button } from '../../components/button.tsx';
import { Panel } from '../../components/panel.tsx';
import { Segmented } from '../../components/segmented.tsx';
import { ChoiceFilter } from './choice-filter.tsx';
import { RangeFilter } from './range-filter.tsx';
import { SessionError } from './session-error.tsx';
import type { View } from './view.ts';
import type { ViewState } from './view-state.ts';

const TOGGLE = [
  { value: '', label: 'All' },
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

export function FilterPanel(props: { filters: View['filters']; state: ViewState }) {
  return (
    <Panel
      title="Filters"
      actions={
        <Show when={props.state.settings().length > 0}>
          <Button size="sm" variant="ghost" onClick={props.state.clear}>
            Clear
          </Button>
        </Show>
      }
    >
      <div class="divide-y">
        <For each={props.filters}>
          {(filter) => (
            <div class="px-4 py-3">
              <fieldset class="grid min-w-0 grid-cols-1 gap-1.5">
                <legend class="mb-1.5 font-medium text-muted text-xs wrap-anywhere">{filter.label}</legend>
                <Control filter={filter} state={props.state} />
                <SessionError error={filter.sessionError} subject="It" />
              </fieldset>
            </div>
          )}
        </For>
      </div>
    </Panel>
  );
}

function Control(props: { filter: View['filters'][number]; state: ViewState }) {
  const setting = () => props.state.setting(props.filter.name);
  const change = (fields: Parameters<ViewState['change']>[1]) =>
    props.state.change(props.filter.name, fields);
  return (
    <Switch fallback={<p class="text-faint text-xs">No session has a value yet.</p>}>
      <Match when={props.filter.control.type === 'boolean'}>
        <Segmented
          label={props.filter.label}
          options={TOGGLE}
          value={String(setting().is ?? '')}
          onChange={(is) => change({ is })}
        />
      </Match>
      <Match when={props.filter.control.type === 'number' && props.filter.control}>
        {(bounds) => (
          <RangeFilter
            label={props.filter.label}
            bounds={bounds()}
            value={setting()}
            onChange={(end, value) => change({ [end]: value })}
          />
        )}
      </Match>
      <Match when={props.filter.control.type === 'string' && props.filter.control}>
        {(control) => (
          <ChoiceFilter
            label={props.filter.label}
            options={control().options}
            chosen={setting().oneOf}
            onChange={(chosen) => change({ in: chosen })}
          />
        )}
      </Match>
    </Switch>
  );
}
