import { Dialog } from '@kobalte/core/dialog';
import { createSignal, For, Show } from 'solid-js';
import { api } from '../../../api/client.ts';
import { useSession } from '../session-context.ts';
import type { Place, RowOf, Source } from '../types.ts';

/** Thumbnails of a fixed height, so that the transcript does not move when they arrive. */
export function Images(props: {
  source: Source;
  images: NonNullable<RowOf<'prompt'>['images']>;
  class?: string;
}) {
  return (
    <div class={`flex flex-wrap gap-2 ${props.class ?? ''}`}>
      <For each={props.images.positions}>
        {(position) => <Image source={props.source} line={props.images.line} position={position} />}
      </For>
    </div>
  );
}

function Image(props: Place & { position: number }) {
  const { ref } = useSession();
  const [url, setUrl] = createSignal<string>();
  const [isBroken, setBroken] = createSignal(false);
  const name = () => `Image ${props.position + 1} on line ${props.line}`;
  // Not a live query, which would fetch the image again whenever the session grows.
  api.sessions.image.query({ ...ref, ...props }).then(
    ({ mediaType, data }) => setUrl(`data:${mediaType};base64,${data}`),
    () => setBroken(true),
  );

  return (
    <Show
      when={!isBroken() && url()}
      fallback={
        <div class="grid h-40 w-56 place-items-center rounded-md border bg-subtle text-faint text-xs">
          {isBroken() ? 'This image cannot be shown' : 'Loading image…'}
        </div>
      }
    >
      <Dialog>
        <Dialog.Trigger class="h-40 max-w-full cursor-zoom-in overflow-clip rounded-md border bg-subtle">
          <img
            src={url()}
            alt={name()}
            class="h-full min-w-16 object-scale-down"
            onError={() => setBroken(true)}
          />
        </Dialog.Trigger>
        <Dialog.Portal>
          <Dialog.Content aria-label={name()} class="fixed inset-0 z-50 bg-canvas/95">
            <Dialog.CloseButton aria-label="Close" class="size-full cursor-zoom-out p-4">
              <img src={url()} alt={name()} class="size-full object-scale-down" />
            </Dialog.CloseButton>
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog>
    </Show>
  );
}
