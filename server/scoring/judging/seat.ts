// Which account a judge is. Everything that changes it holds the `console` lock, or the account's.
//
// 1. A link signs in only to a guest: an account that it made, and that has no other way in.
// 2. Whoever holds a guest's link may move the seat to an account of their own.
// 3. Once the seat has any other account, the link opens nothing, and that account is the judge.
import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { hashOf } from '#server/identity/passport/hash.ts';
import { type Login, startLogin } from '#server/identity/passport/logins.ts';
import { canSignIn } from '#server/identity/passport/ways-in.ts';
import { createGuest, holdAccount, NAMELESS } from '#server/people/profiles/accounts.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { readConflicts } from './conflicts.ts';
import { type JudgeRow, judges, reviews } from './tables.ts';

async function judgeByLink(db: Db, token: string): Promise<JudgeRow> {
  // Mail and chat programs add full stops and brackets to a link.
  const linkHash = hashOf(token.toLowerCase().match(/[\da-f]+/)?.[0] ?? '');
  const [judge] = await db.select().from(judges).where(eq(judges.linkHash, linkHash));
  if (!judge) throw new ApiError(404, 'unknown_judge_link');
  return judge;
}

export async function requireJudge(db: Db, userId: string): Promise<JudgeRow> {
  const [judge] = await db.select().from(judges).where(eq(judges.userId, userId));
  if (!judge) throw new ApiError(403, 'not_a_judge');
  if (!judge.linkHash) throw new ApiError(403, 'judge_revoked');
  return judge;
}

/** The judge's account, if it is a guest's. */
export async function guestOf(tx: Db, services: Services, judge: JudgeRow): Promise<string | null> {
  const { isGuest, userId } = judge;
  return isGuest && userId && !(await canSignIn(tx, services, userId)) ? userId : null;
}

export async function findLink(
  services: Services,
  token: string,
  viewerId: string | undefined,
): Promise<ReplyOf<'POST /api/judging/link/find'>> {
  const judge = await judgeByLink(services.db, token);
  const { name, userId } = judge;
  if (!userId) return { name, holder: 'nobody' };
  if (userId === viewerId) return { name, holder: 'you' };
  return { name, holder: (await guestOf(services.db, services, judge)) ? 'guest' : 'account' };
}

export function acceptLink(services: Services, token: string, current?: Login): Promise<Login> {
  const { db, clock, wallClock } = services;
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, 'console');
    const judge = await judgeByLink(tx, token);
    const guestId = await guestOf(tx, services, judge);
    if (judge.userId && !guestId) {
      if (judge.userId === current?.userId) return current;
      throw new ApiError(403, 'judge_link_taken');
    }
    if (current && current.userId !== guestId) {
      await tieAccount(tx, judge, current.userId);
      if (guestId) {
        await tx
          .update(reviews)
          .set({ writerId: current.userId })
          .where(and(eq(reviews.judgeId, judge.id), eq(reviews.writerId, guestId)));
      }
      return current;
    }
    const userId = guestId ?? (await createGuest(tx, judge.name, clock.now()));
    await tx.update(judges).set({ userId, isGuest: true }).where(eq(judges.id, judge.id));
    return { userId, token: await startLogin(tx, userId, wallClock.now()) };
  });
}

/** The conflicts of the account that leaves would go with it, so the judge steps back from those. */
export async function tieAccount(tx: Db, judge: JudgeRow, userId: string | null): Promise<void> {
  if (userId === judge.userId) return;
  if (userId) {
    await holdAccount(tx, userId);
    const other = and(eq(judges.userId, userId), ne(judges.id, judge.id));
    if (await tx.$count(judges, other)) throw new ApiError(400, 'already_a_judge');
  }
  const own = eq(reviews.judgeId, judge.id);
  const hasConflict = await readConflicts(tx);
  const dealt = await tx.select({ id: reviews.projectId }).from(reviews).where(own);
  const barred = dealt.map(({ id }) => id).filter((id) => hasConflict(judge.id, id));
  await tx
    .update(reviews)
    .set({ hasSteppedBack: true, version: sql`${reviews.version} + 1` })
    .where(and(own, inArray(reviews.projectId, barred)));
  await tx.update(judges).set({ userId, isGuest: false }).where(eq(judges.id, judge.id));
}

/** The marks stay, under no name. Call it before the account leaves its teams. */
export async function eraseJudge(tx: Db, userId: string): Promise<void> {
  await tx
    .update(reviews)
    .set({ note: '', comment: '', writerId: null, version: sql`${reviews.version} + 1` })
    .where(eq(reviews.writerId, userId));
  const [judge] = await tx
    .update(judges)
    .set({ name: NAMELESS.nickname, linkHash: null, repeatHash: null })
    .where(eq(judges.userId, userId))
    .returning();
  if (judge) await tieAccount(tx, judge, null);
}
