import { and, eq, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { admitIntent, type Intent } from '../intents/intent.ts';
import { holdAccount } from '../profiles/accounts.ts';
import { isListed } from '../profiles/find-user.ts';
import type { People } from '../profiles/list-people.ts';
import { users } from '../profiles/tables.ts';
import { findMember } from './membership.ts';
import { memberLikes } from './tables.ts';

type Liked = ReplyOf<'GET /api/event/events/{event}/users/{user}/liked/'>;

export function likersOf(userId: string): People {
  const where = and(eq(memberLikes.userId, userId), eq(memberLikes.isLiked, true));
  return { named: memberLikes.likerId, where };
}

/** One query, so that the count includes the viewer's like exactly when `is_liked` says so. */
export async function readLikes(
  db: Db,
  userId: string,
  viewerId: string | undefined,
): Promise<Omit<Liked, 'version'>> {
  const { isLiked, stamp, likerId } = memberLikes;
  const isOwn = sql`${likerId} = ${viewerId ?? null}`;
  return onlyRow(
    await db
      .select({
        is_liked: sql<boolean>`count(*) filter (where ${isLiked} and ${isOwn}) > 0`,
        likers_count: sql`count(*) filter (where ${isLiked} and ${isListed})`.mapWith(Number),
        like_stamp: sql`coalesce(max(${stamp}) filter (where ${isOwn}), 0)`.mapWith(Number),
      })
      .from(memberLikes)
      .innerJoin(users, eq(users.id, likerId))
      .where(eq(memberLikes.userId, userId)),
  );
}

/** Answers with the state that now holds, whether or not this intent was the one to set it. */
export async function setLiked(
  db: Db,
  intent: Intent,
  userId: string,
  isLiked: boolean,
): Promise<Liked> {
  const likerId = intent.userId;
  if (isLiked) {
    if (userId === likerId) throw new ApiError(400, 'self_like');
    if (!(await findMember(db, userId))) {
      throw new ApiError(404, 'not_a_member');
    }
  }
  return db.transaction(async (tx) => {
    await holdAccount(tx, likerId);
    const isMember = eq(users.id, userId);
    let { version } = onlyRow(
      await tx.select({ version: users.version }).from(users).where(isMember).for('no key update'),
    );
    const [last] = await tx
      .select()
      .from(memberLikes)
      .where(and(eq(memberLikes.userId, userId), eq(memberLikes.likerId, likerId)));
    const mark = await admitIntent(tx, intent, `likeMember:${userId}`, last);
    if (mark) {
      await tx
        .insert(memberLikes)
        .values({ userId, likerId, isLiked, ...mark })
        .onConflictDoUpdate({
          target: [memberLikes.userId, memberLikes.likerId],
          set: { isLiked, ...mark },
        });
      version += 1;
      await tx.update(users).set({ version }).where(isMember);
    }
    return { ...(await readLikes(tx, userId, likerId)), version };
  });
}
