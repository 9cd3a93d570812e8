import {
  and,
  countDistinct,
  eq,
  gt,
  gte,
  inArray,
  isNotNull,
  lt,
  not,
  type SQL,
  type SQLWrapper,
  sql,
} from 'drizzle-orm';
import type { Address, Hash } from 'viem';
import type { Period } from '#domain/time.ts';
import {
  pastTeammates,
  pastTeamWallets,
  projectContracts,
  projects,
  projectTeammates,
} from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { contractCallers } from './tables.ts';

interface Caller {
  projectId: number;
  contract: Address;
  sender: Address;
  /** The first millisecond of the UTC day. */
  day: number;
  /** The sender's first call to this contract on that day. */
  txHash: Hash;
  minedAt: number;
  isTeam: boolean;
}

const { sender, day, minedAt } = contractCallers;

/** Of a row of `projects`: its wallet, its owner's, or a teammate's now or since it was submitted. */
export const isOfTeam = (wallet: SQLWrapper): SQL<boolean> => sql<boolean>`(
  ${wallet} is not distinct from ${projects.wallet} or exists (
    select from ${users} where ${users.address} = ${wallet} and (
      ${users.id} = ${projects.ownerId} or exists (
        select from ${projectTeammates}
        where ${projectTeammates.projectId} = ${projects.id} and ${projectTeammates.userId} = ${users.id}
      ) or exists (
        select from ${pastTeammates}
        where ${pastTeammates.projectId} = ${projects.id} and ${pastTeammates.userId} = ${users.id}
      )
    )
  ) or exists (
    select from ${pastTeamWallets}
    where ${pastTeamWallets.projectId} = ${projects.id} and ${pastTeamWallets.address} = ${wallet}
  )
)`;

const isTeam = isOfTeam(sender);

/** Joins a call to the link that its contract is verified by. */
export const ofContract = and(
  eq(projectContracts.address, contractCallers.contract),
  isNotNull(projectContracts.verifiedAt),
);

function within(projectIds: number[], { from, to }: Period): SQL | undefined {
  return and(inArray(projects.id, projectIds), gte(minedAt, from), lt(minedAt, to));
}

/** Who called the projects' verified contracts: a row for each contract, day and sender, oldest first. */
export function readCallers(db: Db, projectIds: number[], period: Period): Promise<Caller[]> {
  const { contract, txHash } = contractCallers;
  return db
    .select({ projectId: projects.id, contract, sender, day, txHash, minedAt, isTeam })
    .from(contractCallers)
    .innerJoin(projectContracts, ofContract)
    .innerJoin(projects, eq(projects.id, projectContracts.projectId))
    .where(within(projectIds, period))
    .orderBy(minedAt, sender, contract);
}

/** Each project's days with more than `above` distinct callers outside its team. */
export function readActiveDays(
  db: Db,
  projectIds: number[],
  period: Period,
  above: number,
): Promise<{ projectId: number; day: number; callers: number }[]> {
  return db
    .select({ projectId: projects.id, day, callers: countDistinct(sender) })
    .from(contractCallers)
    .innerJoin(projectContracts, ofContract)
    .innerJoin(projects, eq(projects.id, projectContracts.projectId))
    .where(and(within(projectIds, period), not(isTeam)))
    .groupBy(projects.id, day)
    .having(gt(countDistinct(sender), above));
}
