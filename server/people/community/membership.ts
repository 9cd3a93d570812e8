import { and, eq, not, notExists } from 'drizzle-orm';
import type { InputOf, UserScore } from '#domain/api/types.ts';
import { builders } from '#server/building/builders/tables.ts';
import { type ContestRow, requireOngoing } from '#server/contest/contests/contest-row.ts';
import { type Db, lockUntilCommit, onlyRow } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';
import type { Services } from '#server/platform/services.ts';
import { spendCode } from '../invitations/codes.ts';
import { notifyOwners } from '../profiles/notify-owners.ts';
import { members } from './tables.ts';

type MemberRow = typeof members.$inferSelect;

function toUserScore({ id, lookingFor, isWelcomed, joinedAt }: MemberRow): UserScore {
  const joined_at = joinedAt.toISOString();
  return { id, looking_for: lookingFor, welcome_card_shown: isWelcomed, joined_at };
}

export async function findMember(db: Db, userId: string): Promise<UserScore | null> {
  const [member] = await db.select().from(members).where(eq(members.userId, userId));
  return member ? toUserScore(member) : null;
}

/** Joining again changes nothing and uses no code. An organiser needs none. */
export function joinCommunity(
  { db, clock }: Services,
  contest: ContestRow,
  viewer: Viewer,
  code = '',
): Promise<UserScore> {
  const now = clock.now();
  return db.transaction(async (tx) => {
    // The row comes first: a second join waits on it, and a refusal below takes it back.
    const [added] = await tx
      .insert(members)
      .values({ userId: viewer.id, joinedAt: new Date(now) })
      .onConflictDoNothing()
      .returning();
    if (added) {
      requireOngoing(contest, now);
      if (contest.isInviteOnly && !viewer.isOrganiser) {
        await spendCode(tx, code, now);
        await notifyOwners(tx, contest.organisers);
      }
    }
    return toUserScore(
      onlyRow(await tx.select().from(members).where(eq(members.userId, viewer.id))),
    );
  });
}

export async function requireInvited(db: Db, contest: ContestRow, userId: string): Promise<void> {
  if (!contest.isInviteOnly || (await findMember(db, userId))) return;
  throw new ApiError(403, 'invite_only');
}

/** Adds the builders who are not members yet: these, or else any. */
export async function enrolBuilders(
  db: Db,
  given?: { userId: string; joinedAt: Date }[],
): Promise<void> {
  const isNew = and(
    not(builders.banned),
    notExists(db.select().from(members).where(eq(members.userId, builders.userId))),
  );
  const { userId, joinedAt } = builders;
  const joining =
    given ?? (await db.select({ userId, joinedAt }).from(builders).where(isNew).limit(1000));
  if (joining.length > 0) await db.insert(members).values(joining).onConflictDoNothing();
}

export function editLookingFor(
  db: Db,
  viewer: Viewer,
  id: number,
  edit: InputOf<'PATCH /api/event/user-scores/{id}/profile/'>['body'],
): Promise<UserScore> {
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, `member-note:${viewer.id}`);
    const before = await findMember(tx, viewer.id);
    const after = await changeMember(tx, viewer, id, { lookingFor: edit.looking_for });
    refuseClashes(
      edit,
      { looking_for: before?.looking_for },
      { looking_for: after.looking_for },
      before ?? {},
    );
    return after;
  });
}

export async function changeMember(
  db: Db,
  viewer: Viewer,
  id: number,
  changes: Partial<Pick<MemberRow, 'lookingFor' | 'isWelcomed'>>,
): Promise<UserScore> {
  const [member] = await db
    .update(members)
    .set(changes)
    .where(and(eq(members.id, id), eq(members.userId, viewer.id)))
    .returning();
  if (!member) throw new ApiError(404, 'no_such_membership');
  return toUserScore(member);
}
