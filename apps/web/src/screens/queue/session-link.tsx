import { links } from '../../lib/links.ts';

export function SessionLink(props: { session: { projectName: string; sessionId: string; title: string } }) {
  return (
    <a
      data-row-link
      href={links.session(props.session)}
      class="block w-fit max-w-full truncate text-muted hover:text-ink hover:underline"
    >
      {props.session.title || props.session.sessionId}
    </a>
  );
}
