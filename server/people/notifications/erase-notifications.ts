import { eq, inArray, or } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { notifications } from './tables.ts';

const ROWS_AT_ONCE = 500;

/** Erases a few that a deleted user was sent or caused, and says whether it found any. */
export async function eraseSomeNotifications(db: Db, userId: string): Promise<boolean> {
  const some = db
    .select({ id: notifications.id })
    .from(notifications)
    .where(or(eq(notifications.userId, userId), eq(notifications.actorId, userId)))
    .limit(ROWS_AT_ONCE);
  const erased = await db.delete(notifications).where(inArray(notifications.id, some)).returning();
  return erased.length > 0;
}
