import { eq, sql } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { namedVisitors, visits } from './tables.ts';

/** Of a row of `visits`. Release 0.1.0 recorded them without asking. */
export const isByNamed = sql`${visits.visitorId} in (select user_id from ${namedVisitors})`;

export async function isNamed(db: Db, userId: string): Promise<boolean> {
  return (await db.$count(namedVisitors, eq(namedVisitors.userId, userId))) > 0;
}

/** A change either way erases the visits so far, so none shows that was made unnamed. */
export function chooseNaming(db: Db, userId: string, isWanted: boolean): Promise<void> {
  return db.transaction(async (tx) => {
    const changed = isWanted
      ? await tx.insert(namedVisitors).values({ userId }).onConflictDoNothing().returning()
      : await tx.delete(namedVisitors).where(eq(namedVisitors.userId, userId)).returning();
    if (changed.length > 0) await tx.delete(visits).where(eq(visits.visitorId, userId));
  });
}
