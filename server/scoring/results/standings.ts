import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { POOL_KIND, type PoolKind } from '#domain/points/staking.ts';
import { builders } from '#server/building/builders/tables.ts';
import { isSubmitted, projects } from '#server/building/projects/tables.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ledger } from '#server/points/staking/tables.ts';

interface Entrant {
  /** The key of the pool. */
  address: Address | null;
  buildIndex: number;
  banned: boolean;
}

interface Ranking {
  /** Shared in a tie. The banned have none, and come last. */
  rank: number | null;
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

/** By build index, then by stake. Ties stay in the order given. */
function ranked<Row extends Entrant>(rows: Row[], stakes: Map<unknown, bigint>): (Row & Ranking)[] {
  const staked = rows.map((row) => ({ ...row, staked: stakes.get(row.address) ?? 0n }));
  const compare = (a: (typeof staked)[number], b: typeof a): number =>
    Number(a.banned) - Number(b.banned) ||
    b.buildIndex - a.buildIndex ||
    Number(b.staked - a.staked);
  let rank = 0;
  return staked.sort(compare).map((row, place) => {
    const above = staked[place - 1];
    if (!above || compare(above, row) !== 0) rank = place + 1;
    return { ...row, rank: row.banned ? null : rank };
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
      buildIndex: builders.buildIndex,
      banned: builders.banned,
    })
    .from(builders)
    .innerJoin(users, eq(users.id, builders.userId))
    .leftJoin(githubAccounts, eq(githubAccounts.userId, users.id))
    .orderBy(builders.id);
  return ranked(rows, await readFinalStakes(db, POOL_KIND.builder, contest.endedAt));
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
      buildIndex: projects.buildIndex,
      banned: projects.banned,
    })
    .from(projects)
    .innerJoin(users, eq(users.id, projects.ownerId))
    .where(isSubmitted)
    .orderBy(projects.submittedAt, projects.id);
  const entrants = rows.map(({ trackId, ...row }) => ({
    ...row,
    track: contest.tracks.find(({ id }) => id === trackId)?.title,
  }));
  return ranked(entrants, await readFinalStakes(db, POOL_KIND.project, contest.endedAt));
}
