import type { Column, SQL } from 'drizzle-orm';
import { and, eq, sql } from 'drizzle-orm';
import { searchTerms } from '#domain/building/builder-search.ts';

/**
 * Every word must occur in `text`, and a whole address must be `wallet`. `strpos` has no
 * wildcards, so % and _ are plain text.
 */
export function matchingSearch(text: Column, wallet: Column, search = ''): SQL | undefined {
  const { words, addresses } = searchTerms(search);
  return and(
    ...words.map((word) => sql`strpos(${text}, ${word}) > 0`),
    ...addresses.map((address) => eq(wallet, address)),
  );
}

/** ASCII has always folded the same way, so only these rows can be out of date. */
export function beyondAscii(...columns: Column[]): SQL {
  return sql`concat(${sql.join(columns, sql`, `)}) ~ '[^[:ascii:]]'`;
}
