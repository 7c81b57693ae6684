import Braces from 'lucide-solid/icons/braces';
import X from 'lucide-solid/icons/x';
import { createSignal, For, Show } from 'solid-js';
import { Button } from '../../../components/button.tsx';
import { formatDateTime } from '../../../lib/format.ts';
import { links } from '../../../lib/links.ts';
import { CARD } from '../content/body-view.tsx';
import { CopyButton } from '../copy-button.tsx';
import { useSession } from '../session-context.ts';
import type { Place, Row } from '../types.ts';
import { RawLine } from './raw-line.tsx';

/** What can be done with the marked line. */
export function MarkBar(props: { place: Place; row: Row }) {
  const { ref, setPlace } = useSession();
  const [isRaw, setRaw] = createSignal(false);
  const rawLines = () => {
    const { row, place } = props;
    const isCall = row.kind === 'tool' && row.line === place.line;
    return isCall && row.resultLine ? [row.line, row.resultLine] : [place.line];
  };

  return (
    <div class="pb-1">
      <div class="flex flex-wrap items-center gap-x-1 pl-2 text-muted text-xs">
        <span class="mr-auto">
          Line {props.place.line}
          <Show when={props.row.time}>
            {(time) => <span class="max-sm:hidden"> · {formatDateTime(time())}</span>}
          </Show>
        </span>
        <CopyButton label="Copy link" text={() => location.origin + links.session(ref, props.place)}>
          Copy link
        </CopyButton>
        <Button
          variant="ghost"
          size="sm"
          icon={Braces}
          aria-expanded={isRaw()}
          onClick={() => setRaw(!isRaw())}
        >
          Raw JSON
        </Button>
        <Button variant="ghost" size="sm" icon={X} aria-label="Clear the mark" onClick={() => setPlace()} />
      </div>
      <Show when={isRaw()}>
        <div class={CARD}>
          <For each={rawLines()}>{(line) => <RawLine place={{ source: props.place.source, line }} />}</For>
        </div>
      </Show>
    </div>
  );
}
