/** A seller's own page speaks for it, so its rows only `fill` in what the page lacks. Rows without a page stay. */
export function foldRows<R extends { isRow?: boolean }>(
  records: R[],
  sellerOf: (record: R) => string,
  fill: (page: R, row: R) => R,
): R[] {
  return [...Map.groupBy(records, sellerOf).values()].flatMap((own) => {
    const [rows, pages] = [own.filter(({ isRow }) => isRow), own.filter(({ isRow }) => !isRow)];
    return pages.length === 0 ? rows : pages.map((page) => rows.reduce(fill, page));
  });
}
