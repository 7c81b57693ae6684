import Download from 'lucide-solid/icons/download';
import { For } from 'solid-js';
import { Popover } from './popover.tsx';

const FORMATS = [
  { extension: 'csv', label: 'CSV', hint: 'A row for each session' },
  { extension: 'jsonl', label: 'JSONL', hint: 'An object on each line' },
];

export function ExportMenu(props: { href: (extension: string) => string }) {
  return (
    <Popover
      label="Export"
      class="w-64 p-1"
      trigger={
        <>
          <Download size={14} />
          Export
        </>
      }
    >
      <For each={FORMATS}>
        {(format) => (
          <a
            download=""
            href={props.href(format.extension)}
            class="flex items-baseline justify-between rounded-md px-2.5 py-1.5 font-medium hover:bg-subtle"
          >
            {format.label} <span class="font-normal text-faint text-xs">{format.hint}</span>
          </a>
        )}
      </For>
    </Popover>
  );
}
