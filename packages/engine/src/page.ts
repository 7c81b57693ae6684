export interface Paging {
  /** An offset. */
  readonly cursor: number;
  readonly limit: number;
}

/** A page whose items have already been picked out of `total`. */
export const toPage = <Item>(items: Item[], total: number, { cursor, limit }: Paging) => ({
  items,
  total,
  nextCursor: cursor + limit < total ? cursor + limit : null,
});

/** One page of `all`. Only that page is passed to `present`. */
export const pageOf = <T, Item>(all: readonly T[], paging: Paging, present: (page: T[]) => Item[]) =>
  toPage(present(all.slice(paging.cursor, paging.cursor + paging.limit)), all.length, paging);
