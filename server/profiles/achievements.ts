import { desc, inArray } from 'drizzle-orm';
import type { Achievement } from '../../domain/api/types.ts';
import type { Db } from '../db/database.ts';
import { achievements } from './tables.ts';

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
