import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { and, between, eq, notInArray, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { GRACE, indexWeeksAt } from '#domain/scoring/index-weeks.ts';
import { SCOUT_RULES, scoutWeekPoints, scoutWeeksAt } from '#domain/scout-score.ts';
import { WEEK } from '#domain/time.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { holdIndexers } from '#server/platform/chain/checkpoints.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ledger, positions } from '#server/points/staking/tables.ts';
import { indexWeeks } from '../build-index/tables.ts';
import { type Holding, inHundredths, picksIn, readHoldings } from './holdings.ts';
import { keepPoolWeeks } from './pool-weeks.ts';
import { scoredWeeks, scoutWeeks, teamStakes } from './tables.ts';
import { keepTeamStakes } from './team-stakes.ts';

const SCOUTS_AT_ONCE = 250;

type ScoredWeek = typeof scoredWeeks.$inferSelect;

export function readScoredWeeks(db: Db): Promise<ScoredWeek[]> {
  return db.select().from(scoredWeeks).orderBy(scoredWeeks.weekStart);
}

async function weeksDue(db: Db, now: number): Promise<number[]> {
  const { startedAt, endedAt } = await readContestRow(db);
  return scoutWeeksAt(now, { from: startedAt.getTime(), to: endedAt.getTime() });
}

/** The contest's end can move, so weeks go as well as come. */
async function listWeeks(db: Db, now: number): Promise<ScoredWeek[]> {
  const starts = await weeksDue(db, now);
  const listed = await readScoredWeeks(db);
  if (starts.join() === listed.map(({ weekStart }) => weekStart).join()) return listed;
  await db.transaction(async (tx) => {
    // Stakes that are being mirrored now could not mark a week that they do not see.
    await holdIndexers(tx);
    await tx.delete(scoredWeeks).where(notInArray(scoredWeeks.weekStart, starts));
    for (const weekStart of starts) {
      await tx.insert(scoredWeeks).values({ weekStart }).onConflictDoNothing();
    }
  });
  return readScoredWeeks(db);
}

/** The result gives a text that changes whenever anything does that a week's points come from. */
async function readBases(db: Db): Promise<(week: ScoredWeek) => Promise<string>> {
  const { subjectId, weekStart, score, isFrozen } = indexWeeks;
  const sum = sql<string>`sum(hashtextextended(concat_ws(' ', ${subjectId}, ${score}, ${isFrozen}), 0))::text`;
  const rows = await db.select({ weekStart, sum }).from(indexWeeks).groupBy(weekStart);
  const sums = new Map(rows.map((row) => [row.weekStart, row.sum]));
  return async (week) =>
    [
      SCOUT_RULES.version,
      week.stakeChanges,
      await db.$count(teamStakes, eq(teamStakes.weekStart, week.weekStart)),
      ...indexWeeksAt(week.weekStart).map((start) => sums.get(start)),
    ].join();
}

/** Scores the scouts whose wallets come next, and resolves to the last of them. */
async function scoreSome(db: Db, weekStart: number, after: string): Promise<string | undefined> {
  // A position's row stays at 0, so this also finds whoever has lost all their stakes to a reorg.
  const accounts = await db
    .selectDistinct({ account: sql<Address>`account` })
    .from(positions)
    .where(sql`account > ${after}`)
    .orderBy(sql`account`)
    .limit(SCOUTS_AT_ONCE);
  const [first, last] = [accounts[0]?.account, accounts.at(-1)?.account];
  if (!first || !last) return undefined;

  const byScout = new Map<Address, Holding[]>(accounts.map(({ account }) => [account, []]));
  for (const holding of await readHoldings(db, weekStart, between(ledger.account, first, last))) {
    byScout.get(holding.account)?.push(holding);
  }
  const rows = [...byScout].flatMap(([account, holdings]) => {
    const picks = picksIn(holdings);
    const hundredths = inHundredths(scoutWeekPoints(picks));
    return picks.length > 0 ? { weekStart, account, hundredths } : [];
  });
  await db.transaction(async (tx) => {
    await tx
      .delete(scoutWeeks)
      .where(and(eq(scoutWeeks.weekStart, weekStart), between(scoutWeeks.account, first, last)));
    if (rows.length > 0) await tx.insert(scoutWeeks).values(rows);
  });
  return last;
}

/**
 * Scores each week whose basis has changed, in small steps. One runner at a time may call it.
 *
 * 1. A basis is read before what it stands for, so a change meanwhile has the week scored again.
 * 2. It is stored last, so a week that was cut short is too.
 */
export async function scoreWeeks(db: Db, now: number, stopping?: AbortSignal): Promise<void> {
  const weeks = await listWeeks(db, now);
  if (weeks.length === 0) return;
  const basisOf = await readBases(db);
  for (const week of weeks) {
    const { weekStart } = week;
    const isThis = eq(scoredWeeks.weekStart, weekStart);
    const isComplete = now >= weekStart + WEEK;
    if (!week.isComplete || now < weekStart + WEEK + GRACE) await keepTeamStakes(db, weekStart);
    const basis = await basisOf(week);
    if (basis !== week.basis) {
      await db.update(scoredWeeks).set({ basis: null }).where(isThis);
      await db.transaction((tx) => keepPoolWeeks(tx, weekStart));
      for (let after: string | undefined = ''; after !== undefined; await yieldToOthers()) {
        if (stopping?.aborted) return;
        after = await scoreSome(db, weekStart, after);
      }
    } else if (isComplete === week.isComplete) continue;
    await db.update(scoredWeeks).set({ basis, isComplete }).where(isThis);
  }
}

/** Whether a complete week's points are missing or out of date. It writes nothing. */
export async function isScoringBehind(db: Db, now: number): Promise<boolean> {
  const due = (await weeksDue(db, now)).filter((start) => start + WEEK <= now);
  const complete = (await readScoredWeeks(db)).filter(({ isComplete }) => isComplete);
  if (due.length > complete.length) return true;
  const basisOf = await readBases(db);
  for (const week of complete) if (week.basis !== (await basisOf(week))) return true;
  return false;
}
