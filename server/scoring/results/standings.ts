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

/** The columns that a sheet of standings ends with: the figure that ranks, and its working. */
export const CONTEST_COLUMNS = {
  contest_score: ({ contest }: Ranking): number => contest.score,
  weekly_points: ({ contest }: Ranking): string =>
    contest.weeks.map(({ week_start, points }) => `${week_start}: ${points}`).join(', '),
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

/** The one ranking: by contest score, then by stake. Ties stay in the order given. */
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
  const compare = (a: (typeof staked)[number], b: typeof a): number =>
    Number(b.status === 'competing') - Number(a.status === 'competing') ||
    b.contest.score - a.contest.score ||
    Number(b.staked - a.staked);
  let rank = 0;
  return staked.sort(compare).map((row, place) => {
    const above = staked[place - 1];
    if (!above || compare(above, row) !== 0) rank = place + 1;
    return { ...row, rank: row.status === 'competing' ? rank : null };
  });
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
