import { and, eq } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { beyondAscii } from '#server/platform/db/search.ts';
import { searchTextOfRow } from './add-project.ts';
import { projects } from './tables.ts';

/** A row that another replica writes meanwhile keeps its newer text. */
export async function refoldProjects(db: Db): Promise<void> {
  const { id, title, projectName, introduction, tags, searchText } = projects;
  const rows = await db
    .select({ id, title, projectName, introduction, tags, searchText })
    .from(projects)
    .where(beyondAscii(title, projectName, introduction, tags));
  for (const row of rows) {
    const folded = searchTextOfRow(row);
    if (folded === row.searchText) continue;
    const unchanged = and(eq(id, row.id), eq(searchText, row.searchText));
    await db.update(projects).set({ searchText: folded }).where(unchanged);
  }
}
