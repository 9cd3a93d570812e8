// Whether a mission can be claimed takes many queries to say, so each cause orders a job to ask.
import { setImmediate as letOthersIn } from 'node:timers/promises';
import { and, eq, gt, inArray, max } from 'drizzle-orm';
import { POOL_KIND } from '#domain/points/staking.ts';
import { DAU_THRESHOLD, GROWTH_DAYS } from '#domain/scoring/missions.ts';
import { isSubmitted, projects } from '#server/building/projects/tables.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { isFirstTime } from '#server/people/notifications/broadcast.ts';
import { notifications } from '#server/people/notifications/tables.ts';
import { type Note, tell, withdrawAll } from '#server/people/notifications/tell.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Mirror } from '#server/platform/chain/events.ts';
import type { Clock } from '#server/platform/clock.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import type { JobHandler } from '#server/platform/jobs/runner.ts';
import type { Services } from '#server/platform/services.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { readActiveDays } from '../contract-activity/callers.ts';
import { readBoard } from './board.ts';
import { seasonOf } from './catalogue.ts';

export const CLAIMABLE_JOB = 'claimable_missions';

export async function orderCheck(
  tx: Db,
  people: { userId: string }[],
  wallNow: number,
): Promise<void> {
  const userIds = [...new Set(people.map(({ userId }) => userId))];
  if (userIds.length > 0) await enqueue(tx, CLAIMABLE_JOB, { userIds }, wallNow);
}

function atClosedGate(error: unknown): [] {
  if (error instanceof ApiError) return [];
  throw error;
}

async function tellClaimable(services: Services, userId: string): Promise<void> {
  const { db, clock, wallClock } = services;
  const viewer = onlyRow(await db.select().from(users).where(eq(users.id, userId)));
  const { block } = onlyRow(await db.select({ block: max(ledger.block) }).from(ledger));
  const notes: Note[] = [];
  for (const side of ['builder', 'community'] as const) {
    for (const { mission } of await readBoard(services, viewer, side).catch(atClosedGate)) {
      if (mission.display_status !== 'Claimable') continue;
      const values = { name: mission.mission.name };
      notes.push({ userId, kind: 'mission', cause: mission.id, values, block, at: clock.now() });
    }
  }
  await db.transaction((tx) => tell(tx, notes, wallClock.now()));
}

export const claimableJob = (services: Services): JobHandler => ({
  async run(payload) {
    for (const userId of (payload as { userIds: string[] }).userIds) {
      await tellClaimable(services, userId);
      await letOthersIn();
    }
  },
  async giveUp() {},
});

/** A claim of rewards can complete a weekly mission, and so can an attestation that follows one. */
export const claimableMirror = (wallClock: Clock): Mirror => ({
  async apply(tx, events) {
    const wallets = events.flatMap(({ eventName, args }) => {
      if (eventName === 'Claimed') return args.account;
      return eventName === 'Attested' ? args.to : [];
    });
    if (wallets.length === 0) return;
    const claimers = tx
      .select({ wallet: ledger.account })
      .from(ledger)
      .where(and(inArray(ledger.account, wallets), eq(ledger.type, 'claim')));
    const people = await tx
      .select({ userId: users.id })
      .from(users)
      .where(inArray(users.address, claimers));
    const owners = await tx
      .select({ userId: projects.ownerId })
      .from(projects)
      .where(inArray(projects.wallet, claimers));
    await orderCheck(tx, [...people, ...owners], wallClock.now());
  },

  async rewind(tx, block) {
    const inDoubt = and(eq(notifications.kind, 'mission'), gt(notifications.block, block));
    await orderCheck(tx, await withdrawAll(tx, inDoubt), wallClock.now());
  },
});

/** Once for each project that has its active days and a backer: its owner, and its backers. */
export async function checkGrown({ db, wallClock }: Services, contest: ContestRow): Promise<void> {
  const entries = await db
    .select({ id: projects.id, userId: projects.ownerId, wallet: projects.wallet })
    .from(projects)
    .where(isSubmitted);
  const ids = entries.map(({ id }) => id);
  const days = await readActiveDays(db, ids, seasonOf(contest), DAU_THRESHOLD);
  for (const { id, userId, wallet } of entries) {
    if (!wallet || days.filter(({ projectId }) => projectId === id).length < GROWTH_DAYS) continue;
    await db.transaction(async (tx) => {
      const backers = await tx
        .selectDistinct({ userId: users.id })
        .from(ledger)
        .leftJoin(users, eq(users.address, ledger.account))
        .where(and(eq(ledger.kind, POOL_KIND.project), eq(ledger.target, wallet)));
      if (backers.length === 0 || !(await isFirstTime(tx, `grown:${id}`))) return;
      const known = backers.flatMap(({ userId }) => (userId ? { userId } : []));
      await orderCheck(tx, [{ userId }, ...known], wallClock.now());
    });
  }
}
