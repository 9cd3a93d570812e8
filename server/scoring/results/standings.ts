import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { ContestScore } from '#domain/api/types.ts';
import { POOL_KIND, type PoolKind } from '#domain/points/staking.ts';
import type { Status } from '#domain/scoring/status.ts';
import { builders } from '#server/building/builders/tables.ts';
import { isSubmitted, projects } from '#server/building/projects/tables.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { readContestScores } from '../build-index/contest-scores.ts';
import { indexSubjects } from '../build-index/tables.ts';
import { personStatus, projectStatus } from './status.ts';

interface Entrant {
  /** The key of the pool. */
  address: Address | null;
  subjectId: number | null;
  buildIndex: number;
  status: Status;
}

interface Ranking {
  /** Shared in a tie. Those who do not compete have none, and come last. */
  rank: number | null;
  contest: ContestScore;
  staked: bigint;
}

export interface BuilderStanding extends Entrant, Ranking {
  username: string;
  nickname: string;
  githubLogin: string | null;
}

export interface ProjectStanding extends Entrant, Ranking {
  name: string;
  title: string;
  track: string | undefined;
  owner: string;
  ownerAddress: Address | null;
}

export type WeeklyPoints = { week_start: string; points: number }[];

export function writeWeeklyPoints(weeks: WeeklyPoints): string {
  return weeks.map(({ week_start, points }) => `${week_start}: ${points}`).join(', ');
}

export function readWeeklyPoints(cell = ''): WeeklyPoints {
  return [...cell.matchAll(/([\d-]+): ([\d.-]+)/g)].map(([, week_start = '', points]) => ({
    week_start,
    points: Number(points),
  }));
}

/** The columns that a sheet of standings ends with: the figure that ranks, and its working. */
export const CONTEST_COLUMNS = {
  contest_score: ({ contest }: Ranking): number => contest.score,
  weekly_points: ({ contest }: Ranking): string => writeWeeklyPoints(contest.weeks),
};

/** As the contest ended. Unstaking stays open after that, and must not change the result. */
async function readFinalStakes(db: Db, kind: PoolKind, end: Date): Promise<Map<unknown, bigint>> {
  const { type, amount, target } = ledger;
  const change = sql`case when ${type} = 'stake' then ${amount} else -${amount} end`;
  const rows = await db
    .select({ target, staked: sql`sum(${change})`.mapWith(BigInt) })
    .from(ledger)
    .where(and(eq(ledger.kind, kind), inArray(type, ['stake', 'unstake']), lt(ledger.minedAt, end)))
    .groupBy(target);
  return new Map(rows.map((row) => [row.target, row.staked]));
}

/** The one ranking of pools: by score, then by stake. Ties stay in the order given. */
export function rankBy<Row>(
  rows: Row[],
  meritOf: (row: Row) => { competes: boolean; score: number; staked: bigint },
): (Row & Pick<Ranking, 'rank'>)[] {
  const merits = rows.map((row) => ({ row, ...meritOf(row) }));
  const compare = (a: (typeof merits)[number], b: typeof a): number =>
    Number(b.competes) - Number(a.competes) || b.score - a.score || Number(b.staked - a.staked);
  let rank = 0;
  return merits.sort(compare).map((merit, place) => {
    const above = merits[place - 1];
    if (!above || compare(above, merit) !== 0) rank = place + 1;
    return { ...merit.row, rank: merit.competes ? rank : null };
  });
}

async function ranked<Row extends Entrant>(
  db: Db,
  contest: ContestRow,
  kind: PoolKind,
  rows: Row[],
): Promise<(Row & Ranking)[]> {
  const stakes = await readFinalStakes(db, kind, contest.endedAt);
  const scoreOf = await readContestScores(db, contest);
  const staked = rows.map((row) => ({
    ...row,
    contest: scoreOf(row.subjectId),
    staked: stakes.get(row.address) ?? 0n,
  }));
  return rankBy(staked, (row) => ({
    competes: row.status === 'competing',
    score: row.contest.score,
    staked: row.staked,
  }));
}

export async function readBuilderStandings(
  db: Db,
  contest: ContestRow,
): Promise<BuilderStanding[]> {
  const rows = await db
    .select({
      username: users.username,
      nickname: users.nickname,
      githubLogin: githubAccounts.login,
      address: users.address,
      subjectId: indexSubjects.id,
      buildIndex: builders.buildIndex,
      status: personStatus,
    })
    .from(builders)
    .innerJoin(users, eq(users.id, builders.userId))
    .leftJoin(githubAccounts, eq(githubAccounts.userId, users.id))
    .leftJoin(indexSubjects, eq(indexSubjects.userId, users.id))
    .where(eq(builders.hasMoved, false))
    .orderBy(builders.id);
  return ranked(db, contest, POOL_KIND.builder, rows);
}

export async function readProjectStandings(
  db: Db,
  contest: ContestRow,
): Promise<ProjectStanding[]> {
  const rows = await db
    .select({
      name: projects.projectName,
      title: projects.title,
      trackId: projects.trackId,
      owner: users.username,
      ownerAddress: users.address,
      address: projects.wallet,
      subjectId: indexSubjects.id,
      buildIndex: projects.buildIndex,
      status: projectStatus,
    })
    .from(projects)
    .innerJoin(users, eq(users.id, projects.ownerId))
    .leftJoin(indexSubjects, eq(indexSubjects.projectId, projects.id))
    .where(isSubmitted)
    .orderBy(projects.submittedAt, projects.id);
  const entrants = rows.map(({ trackId, ...row }) => ({
    ...row,
    track: contest.tracks.find(({ id }) => id === trackId)?.title,
  }));
  return ranked(db, contest, POOL_KIND.project, entrants);
}
