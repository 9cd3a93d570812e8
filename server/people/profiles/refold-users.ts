import { and, eq } from 'drizzle-orm';
import { searchTextOf } from '#domain/building/builder-search.ts';
import type { Db } from '#server/platform/db/database.ts';
import { beyondAscii } from '#server/platform/db/search.ts';
import { users } from './tables.ts';

/** A row that another replica writes meanwhile keeps its newer text. */
export async function refoldUsers(db: Db): Promise<void> {
  const { id, username, nickname, shortIntro, searchText } = users;
  const rows = await db
    .select({ id, username, nickname, shortIntro, searchText })
    .from(users)
    .where(beyondAscii(nickname, shortIntro));
  for (const row of rows) {
    const folded = searchTextOf(row);
    if (folded === row.searchText) continue;
    const unchanged = and(eq(id, row.id), eq(searchText, row.searchText));
    await db.update(users).set({ searchText: folded }).where(unchanged);
  }
}
