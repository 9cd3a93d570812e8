import { and, desc, lt, or, sql } from 'drizzle-orm';
import type { Achievement } from '#domain/api/types.ts';
import type { Db } from '#server/platform/db/database.ts';
import { isAmong, prepared } from '#server/platform/db/prepared.ts';
import { resumes } from '../resumes/tables.ts';
import { isByBanned } from './bans.ts';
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

const isShown = sql`not ${isByBanned(achievements.userId)} and not exists (
  select from ${resumes}
  where ${resumes.userId} = ${achievements.userId} and 'achievements' = any(${resumes.hidden})
)`;

/** Each user's, highest level first. */
export async function readAchievements(
  db: Db,
  userIds: string[],
  { withHidden = false } = {},
): Promise<Map<string, Achievement[]>> {
  const rows = await prepared(db, 'achievements', () =>
    db
      .select()
      .from(achievements)
      .where(
        and(
          isAmong(achievements.userId, 'userIds'),
          or(sql`${sql.placeholder('withHidden')}`, isShown),
        ),
      )
      .orderBy(desc(achievements.level), achievements.id),
  ).execute({ userIds, withHidden });
  const byUser = new Map<string, Achievement[]>(userIds.map((id) => [id, []]));
  for (const { userId, id, iconTag, level, displayName } of rows) {
    byUser.get(userId)?.push({ id, icon_tag: iconTag, level, display_name: displayName });
  }
  return byUser;
}
