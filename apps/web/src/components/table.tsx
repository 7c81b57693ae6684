import ArrowDown from 'lucide-solid/icons/arrow-down';
import { For, Index, type JSX, Show } from 'solid-js';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => JSX.Element;
  /** Right-aligned, in figures of one width. */
  numeric?: boolean;
  /** Takes the spare width, and lets its cells truncate. */
  grow?: boolean;
  /** Left out on screens narrower than this. */
  from?: keyof typeof FROM;
  /** The header is for screen readers alone. */
  unlabelled?: boolean;
  class?: string;
  /** Makes the header a button. */
  onSort?: () => void;
  sorted?: 'ascending' | 'descending';
}

const FROM = { sm: 'max-sm:hidden', md: 'max-md:hidden', lg: 'max-lg:hidden', xl: 'max-xl:hidden' };

function cellClass<Row>(column: Column<Row>) {
  return [
    'px-3 first:pl-4 last:pr-4',
    column.numeric ? 'text-right tabular-nums' : 'text-left',
    column.grow ? 'w-full max-w-0' : 'whitespace-nowrap',
    column.from && FROM[column.from],
    column.class,
  ].join(' ');
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  /** For rows in which one cell can grow tall. */
  alignsTop?: boolean;
}

/** Put it straight inside a `Panel`. A `RowLink` in a cell makes its whole row a link. */
export function Table<Row>(props: TableProps<Row>) {
  return (
    <section
      class="relative overflow-x-auto -outline-offset-2"
      aria-label={`${props.label} table`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
      tabindex="0"
    >
      <table class="w-full" aria-label={props.label}>
        <thead>
          <tr class="h-9 text-faint text-xs">
            <Index each={props.columns}>{(column) => <Header column={column()} />}</Index>
          </tr>
        </thead>
        <tbody classList={{ 'align-top': props.alignsTop }}>
          <For each={props.rows}>
            {(row) => (
              <tr class="relative border-t has-[[data-row-link]]:hover:bg-subtle/60">
                <Index each={props.columns}>
                  {(column) => <td class={`py-2 ${cellClass(column())}`}>{column().cell(row)}</td>}
                </Index>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </section>
  );
}

function Header<Row>(props: { column: Column<Row> }) {
  return (
    <th scope="col" aria-sort={props.column.sorted} class={`font-medium ${cellClass(props.column)}`}>
      <Show
        when={props.column.onSort}
        fallback={<span classList={{ 'sr-only': props.column.unlabelled }}>{props.column.header}</span>}
      >
        <button
          type="button"
          class="inline-flex h-6 items-center gap-1 rounded hover:text-ink"
          classList={{ 'text-ink': !!props.column.sorted, 'flex-row-reverse': props.column.numeric }}
          onClick={() => props.column.onSort?.()}
        >
          {props.column.header}
          <span
            classList={{ invisible: !props.column.sorted, 'rotate-180': props.column.sorted === 'ascending' }}
          >
            <ArrowDown size={12} />
          </span>
        </button>
      </Show>
    </th>
  );
}

/** A link that covers its row. Other links in the row stay on top with the class `relative`. */
export function RowLink(props: { href: string; title?: string; children: JSX.Element }) {
  return (
    <a
      data-row-link
      href={props.href}
      title={props.title}
      class="block truncate font-medium after:absolute after:inset-0"
    >
      {props.children}
    </a>
  );
}
