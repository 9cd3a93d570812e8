import { and, eq } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { countPeople, type People } from '../profiles/list-people.ts';
import { findMember } from './membership.ts';
import { memberLikes } from './tables.ts';

interface Pair {
  userId: string;
  likerId: string;
}

interface Liked {
  is_liked: boolean;
  likers_count: number;
}

export function likersOf(userId: string): People {
  return { named: memberLikes.likerId, where: eq(memberLikes.userId, userId) };
}

const isPair = ({ userId, likerId }: Pair) =>
  and(eq(memberLikes.userId, userId), eq(memberLikes.likerId, likerId));

export async function readLiked(db: Db, pair: Pair): Promise<Liked> {
  return {
    is_liked: (await db.$count(memberLikes, isPair(pair))) > 0,
    likers_count: await countPeople(db, likersOf(pair.userId)),
  };
}

/** States a value, so that sending it twice changes nothing. */
export async function setLiked(db: Db, pair: Pair, isLiked: boolean): Promise<Liked> {
  if (isLiked) {
    if (pair.userId === pair.likerId) throw new ApiError(400, 'self_like');
    if (!(await findMember(db, pair.userId))) {
      throw new ApiError(404, 'not_a_member');
    }
    await db.insert(memberLikes).values(pair).onConflictDoNothing();
  } else {
    await db.delete(memberLikes).where(isPair(pair));
  }
  return readLiked(db, pair);
}
