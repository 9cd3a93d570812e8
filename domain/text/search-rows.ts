/** Where a row stands in an order. */
export type SortKey = [key: bigint | number, tie: number];

interface Listing<Row> {
  /** Null for a row that is not listed at all. */
  sortKeyOf(row: Row): SortKey | null;
  addressOf(row: Row): string | undefined;
  textOf(row: Row): string;
}

/** Folding is the slow part of a search, and the same rows are searched at every keystroke. */
const foldedTexts = new WeakMap<object, string>();

/** Searches and sorts on the device as the server does. An order that starts with `-` descends. */
export function searchRows<Row extends object>(
  rows: Row[],
  { order, words, addresses }: { order: string; words: string[]; addresses: string[] },
  { sortKeyOf, addressOf, textOf }: Listing<Row>,
): Row[] {
  const direction = order.startsWith('-') ? -1 : 1;

  function matches(row: Row): boolean {
    if (addresses.some((address) => address !== addressOf(row)?.toLowerCase())) return false;
    if (words.length === 0) return true;
    const text = foldedTexts.get(row) ?? textOf(row);
    foldedTexts.set(row, text);
    return words.every((word) => text.includes(word));
  }

  const found: { row: Row; key: SortKey[0]; tie: number }[] = [];
  for (const row of rows) {
    const place = matches(row) && sortKeyOf(row);
    if (place) found.push({ row, key: place[0], tie: place[1] });
  }
  return found
    .sort((a, b) => direction * (a.key < b.key ? -1 : a.key > b.key ? 1 : a.tie - b.tie))
    .map(({ row }) => row);
}
