import { and, eq, inArray, or, sql } from 'drizzle-orm';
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

/** Those that tell a team of its project hold that project's name. */
export async function eraseTeamNotifications(tx: Db, projectNames: string[]): Promise<void> {
  if (projectNames.length === 0) return;
  const { kind, values } = notifications;
  const isForTeam = inArray(kind, ['invited', 'team', 'split', 'reviewed']);
  await tx
    .delete(notifications)
    .where(and(isForTeam, inArray(sql`${values} ->> 'name'`, projectNames)));
}
