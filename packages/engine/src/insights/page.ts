export interface Paging {
  /** An offset. */
  cursor: number;
  limit: number;
}

/** One page of `all`. Only that page is passed to `present`. */
export function pageOf<T, Item>(
  all: readonly T[],
  { cursor, limit }: Paging,
  present: (page: T[]) => Item[],
) {
  const end = cursor + limit;
  return {
    items: present(all.slice(cursor, end)),
    total: all.length,
    nextCursor: end < all.length ? end : null,
  };
}
