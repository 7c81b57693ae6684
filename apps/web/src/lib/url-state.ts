import { useSearchParams } from '@solidjs/router';

type Value = string | number | undefined;

/**
 * State that lives in the query string. Each field reads as text, or as its default, and a default is
 * left out of the URL. A change replaces the history entry, so Back leaves the screen.
 */
export function useUrlState<Field extends string>(defaults: Record<Field, string>) {
  const [params, setParams] = useSearchParams();
  const state = { ...defaults };
  for (const field in defaults) {
    Object.defineProperty(state, field, { get: () => [params[field]].flat()[0] ?? defaults[field] });
  }

  const update = (changes: Partial<Record<Field, Value>>) => {
    const next: Record<string, Value> = {};
    for (const field in changes) {
      next[field] = String(changes[field]) === defaults[field] ? undefined : changes[field];
    }
    setParams(next, { replace: true });
  };

  return [state as Readonly<typeof state>, update] as const;
}

/** A URL can hold anything: this is the text if it is one of the choices. */
export function oneOf<Choice extends string>(text: string, choices: readonly Choice[]) {
  return choices.find((choice) => choice === text);
}

/** A page number from a URL, counted from 1. */
export function pageNumber(text: string) {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : 1;
}
