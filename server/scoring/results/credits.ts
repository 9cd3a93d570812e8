import { randomUUID } from 'node:crypto';
import { and, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { missionId } from '#domain/scoring/missions.ts';
import { projects } from '#server/building/projects/tables.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, notifyUsers } from '#server/platform/db/database.ts';
import { missionClaims as claims, type MissionClaim } from '../missions/tables.ts';
import { isOwed, personStatus, projectStatusIfAny } from './status.ts';

const owed = sql`(case when ${claims.voidReason} is null and ${isOwed(sql`${claims.settledCredit} > 0`)}
  then ${claims.prizeCredited} else 0 end)`;

/** The cap holds for an account, and for a GitHub account through all its wallets. Firm credit passes it. */
function capped(cap: number): SQL {
  const earlier = (owner: PgColumn): SQL => sql`sum(${owed}) filter (where ${owner} is not null)
    over (partition by ${owner} order by ${claims.claimedAt}, ${claims.userId}, ${claims.missionId} collate "C"
      rows between unbounded preceding and 1 preceding)`;
  const room = sql`${cap}::int - greatest(0, ${earlier(claims.userId)}, ${earlier(claims.githubId)})`;
  return sql`(case when ${claims.isFirm} then ${owed} else greatest(0, least(${owed}, ${room})) end)::int`;
}

/** Every claim and grant, to select from, with how much of its credit counts towards a share now. */
export function creditsIn(db: Db, { prizeCap }: ContestRow) {
  return db
    .select({
      ...getTableColumns(claims),
      status: personStatus.as('status'),
      projectStatus: projectStatusIfAny.as('project_status'),
      counted: sql<number>`${prizeCap === null ? owed : capped(prizeCap)}`.as('counted'),
    })
    .from(claims)
    .innerJoin(users, eq(users.id, claims.userId))
    .leftJoin(
      projects,
      eq(claims.missionId, sql`${missionId('builder_growth')}::text || ${projects.id}`),
    )
    .as('credits');
}

/** Take `lockPrizeLedger` first. */
export async function addGrant(
  tx: Db,
  { userId, amount, reason }: { userId: string; amount: number; reason: string },
  now: number,
): Promise<void> {
  await tx.insert(claims).values({
    userId,
    missionId: `grant-${randomUUID()}`,
    name: 'grant',
    prize: amount,
    prizeCredited: amount,
    prizeNote: reason,
    bp: 0n,
    claimedAt: new Date(now),
  });
  await notifyUsers(tx, [userId]);
}

/** Null takes it back. The claim stays, so that its mission cannot be claimed again. */
export async function setVoidReason(
  tx: Db,
  { userId, missionId: id }: MissionClaim,
  voidReason: string | null,
): Promise<void> {
  await tx
    .update(claims)
    .set({ voidReason })
    .where(and(eq(claims.userId, userId), eq(claims.missionId, id)));
  await notifyUsers(tx, [userId]);
}
