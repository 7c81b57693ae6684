import { createSignal } from 'solid-js';
import { api, type Output } from '../../../api/client.ts';
import { createQuery } from '../../../api/query.ts';
import { Loaded } from '../../../components/states.tsx';
import { BodySection } from '../content/body-view.tsx';
import { useSession } from '../session-context.ts';
import type { Place } from '../types.ts';

/** One line as JSON, or with `prefersText` as what it tells the model, if it does. */
export function RawLine(props: { place: Place; prefersText?: boolean }) {
  const { ref } = useSession();
  const raw = createQuery('sessions.line', () => ({ ...ref, ...props.place }));
  const [whole, setWhole] = createSignal<Output<'sessions.line'>>();
  const showAll = async () =>
    setWhole(await api.sessions.line.query({ ...ref, ...props.place, whole: true }));
  const bodyOf = ({ text, json }: Output<'sessions.line'>) => (props.prefersText && text) || json;

  return (
    <Loaded query={raw} rows={1}>
      {(line) => (
        <BodySection
          label={`line ${props.place.line}`}
          body={bodyOf(whole() ?? line())}
          onShowAll={showAll}
        />
      )}
    </Loaded>
  );
}
