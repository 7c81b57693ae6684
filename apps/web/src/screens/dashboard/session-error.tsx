import { Show } from 'solid-js';
import { ErrorDetail } from '../../components/error-detail.tsx';
import { plural } from '../../lib/format.ts';
import { links } from '../../lib/links.ts';
import type { View } from './view.ts';

/** What a filter or a `collect` threw, if it did. */
export function SessionError(props: {
  error: View['filters'][number]['sessionError'];
  subject: string;
  class?: string;
}) {
  return (
    <Show when={props.error}>
      {(error) => (
        <div class={`text-xs ${props.class ?? ''}`}>
          <p class="text-muted">
            {props.subject} threw on {plural(error().count, 'session')}.{' '}
            <a href={links.session(error())} class="link underline">
              Open the newest
            </a>
          </p>
          <ErrorDetail message={error().message} stack={error().stack} />
        </div>
      )}
    </Show>
  );
}
