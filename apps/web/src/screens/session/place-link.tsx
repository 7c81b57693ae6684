import { type ComponentProps, splitProps } from 'solid-js';
import { links, searchString } from '../../lib/links.ts';
import { useSession } from './session-context.ts';
import type { Place } from './types.ts';

/** Scrolls to a line of this session's transcript, and marks it. */
export function PlaceLink(props: { place: Place } & Omit<ComponentProps<'a'>, 'href'>) {
  const [own, rest] = splitProps(props, ['place']);
  const { ref, query, jumpAgain } = useSession();
  const href = () =>
    links.session(ref) + searchString({ source: own.place.source, line: own.place.line, q: query() });
  return <a {...rest} href={href()} noScroll onClick={jumpAgain} />;
}
