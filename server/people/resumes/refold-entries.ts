import { and, eq, ne } from 'drizzle-orm';
import { readEntry } from '#domain/people/profile-lists.ts';
import type { Db } from '#server/platform/db/database.ts';
import { beyondAscii } from '#server/platform/db/search.ts';
import { entryKey } from './entries.ts';
import { lockResume } from './resume.ts';
import { entries } from './tables.ts';

/** Of two entries that now say the same, one keeps its old key, so that neither is lost. */
export async function refoldEntries(db: Db): Promise<void> {
  const folded = and(ne(entries.list, 'links'), beyondAscii(entries.fields));
  for (const { id, userId, list, ...stored } of await db.select().from(entries).where(folded)) {
    // `jsonb` forgets the order of the fields, which the key depends on.
    const key = entryKey(readEntry(list, stored.fields).fields);
    if (key === stored.key) continue;
    await db.transaction(async (tx) => {
      await lockResume(tx, userId);
      const twin = and(eq(entries.userId, userId), eq(entries.list, list), eq(entries.key, key));
      if ((await tx.$count(entries, twin)) > 0) return;
      const unchanged = and(eq(entries.id, id), eq(entries.key, stored.key));
      await tx.update(entries).set({ key }).where(unchanged);
    });
  }
}
