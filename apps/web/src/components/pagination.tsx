import ChevronLeft from 'lucide-solid/icons/chevron-left';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import { createEffect, Show } from 'solid-js';
import { formatCount } from '../lib/format.ts';
import { Button } from './button.tsx';

interface PaginationProps {
  /** Counted from 1. */
  page: number;
  pageSize: number;
  total: number;
  onChange: (page: number) => void;
}

/** The foot of a `Panel`. It shows nothing while one page holds everything. */
export function Pagination(props: PaginationProps) {
  const lastPage = () => Math.max(1, Math.ceil(props.total / props.pageSize));

  // A live list can shrink from under the page that is open.
  createEffect(() => props.page > lastPage() && props.onChange(lastPage()));

  function turn(by: number) {
    props.onChange(props.page + by);
    const panel = nav?.parentElement;
    if (panel && panel.getBoundingClientRect().top < 0) panel.scrollIntoView();
  }

  let nav: HTMLElement | undefined;
  return (
    <Show when={lastPage() > 1}>
      <nav ref={nav} aria-label="Pages" class="flex items-center gap-1.5 border-t px-4 py-2">
        <p class="mr-auto text-faint text-xs tabular-nums">
          {formatCount((props.page - 1) * props.pageSize + 1)}–
          {formatCount(Math.min(props.page * props.pageSize, props.total))} of {formatCount(props.total)}
        </p>
        <Button
          size="sm"
          icon={ChevronLeft}
          aria-label="Previous page"
          disabled={props.page <= 1}
          onClick={() => turn(-1)}
        />
        <Button
          size="sm"
          icon={ChevronRight}
          aria-label="Next page"
          disabled={props.page >= lastPage()}
          onClick={() => turn(1)}
        />
      </nav>
    </Show>
  );
}
