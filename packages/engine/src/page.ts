export interface Paging {
  /** An offset. */
  readonly cursor: number;
  readonly limit: number;
}

export const pageOf = <T>(items: T[], total: number, { cursor, limit }: Paging) => ({
  items,
  total,
  nextCursor: cursor + limit < total ? cursor + limit : null,
});
