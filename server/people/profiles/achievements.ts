import { desc, inArray, lt, sql } from 'drizzle-orm';
import type { Achievement } from '#domain/api/types.ts';
import type { Db } from '#server/platform/db/database.ts';
import { achievements } from './tables.ts';

export interface Badge {
  iconTag: string;
  displayName: string;
  level: number;
}

/** A level that was reached is never taken back. Resolves to true if any is new. */
export async function awardAchievements(tx: Db, userId: string, badges: Badge[]): Promise<boolean> {
  if (badges.length === 0) return false;
  const level = sql`excluded.level`;
  const raised = await tx
    .insert(achievements)
    .values(badges.map((badge) => ({ ...badge, userId })))
    .onConflictDoUpdate({
      target: [achievements.userId, achievements.iconTag],
      set: { level },
      setWhere: lt(achievements.level, level),
    })
    .returning();
  return raised.length > 0;
}

/** Each user's, highest level first. */
export async function readAchievements(
  db: Db,
  userIds: string[],
): Promise<Map<string, Achievement[]>> {
  const rows = await db
    .select()
    .from(achievements)
    .where(inArray(achievements.userId, userIds))
    .orderBy(desc(achievements.level), achievements.id);
  const byUser = new Map<string, Achievement[]>(userIds.map((id) => [id, []]));
  for (const { userId, id, iconTag, level, displayName } of rows) {
    byUser.get(userId)?.push({ id, icon_tag: iconTag, level, display_name: displayName });
  }
  return byUser;
}
