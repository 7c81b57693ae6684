import { useLocation, useSearchParams } from '@solidjs/router';
import { createMemo } from 'solid-js';

const FILTER_FIELDS = ['is', 'min', 'max', 'in'] as const;

/** A field of a filter or of an aggregate's table. The URL calls it `<field>.<name>`. */
type Field = (typeof FILTER_FIELDS)[number] | 'sort' | 'order' | 'page';
type Value = string | number | string[] | undefined;

export type ViewState = ReturnType<typeof useViewState>;

const toNumber = (text: string | null) => (text && Number.isFinite(Number(text)) ? Number(text) : undefined);

/** What the URL says of a view. Its fields follow the user's names, so they cannot be listed beforehand. */
export function useViewState(filterNames: () => string[]) {
  const location = useLocation();
  const [, setParams] = useSearchParams();
  const params = createMemo(() => new URLSearchParams(location.search));
  const read = (field: Field, name: string) => params().get(`${field}.${name}`);
  const write = (entries: [string, Value][]) => setParams(Object.fromEntries(entries), { replace: true });

  const setting = (name: string) => ({
    name,
    is: read('is', name) === null ? undefined : read('is', name) === 'true',
    min: toNumber(read('min', name)),
    max: toNumber(read('max', name)),
    oneOf: params().getAll(`in.${name}`),
  });
  const isSet = (name: string) => FILTER_FIELDS.some((field) => read(field, name) !== null);

  return {
    read,
    setting,
    settings: () => filterNames().filter(isSet).map(setting),
    change: (name: string, fields: Partial<Record<Field, Value>>) =>
      write(Object.entries(fields).map(([field, value]) => [`${field}.${name}`, value])),
    clear: () =>
      write(
        filterNames().flatMap((name) =>
          FILTER_FIELDS.map((field): [string, Value] => [`${field}.${name}`, undefined]),
        ),
      ),
  };
}
