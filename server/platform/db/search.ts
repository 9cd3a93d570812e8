import type { Column, SQL } from 'drizzle-orm';
import { and, eq, or, sql } from 'drizzle-orm';
import { searchTerms } from '#domain/building/builder-search.ts';

/**
 * Every word must occur in `text`, and a whole address must be `wallet`. `strpos` has no
 * wildcards, so % and _ are plain text. `elsewhere` is another place that may have a word.
 */
export function matchingSearch(
  text: Column,
  wallet: Column,
  search = '',
  elsewhere?: (word: string) => SQL,
): SQL | undefined {
  const { words, addresses } = searchTerms(search);
  return and(
    ...words.map((word) => or(sql`strpos(${text}, ${word}) > 0`, elsewhere?.(word))),
    ...addresses.map((address) => eq(wallet, address)),
  );
}

/** ASCII has always folded the same way, so only these rows can be out of date. */
export function beyondAscii(...columns: Column[]): SQL {
  return sql`concat(${sql.join(columns, sql`, `)}) ~ '[^[:ascii:]]'`;
}
