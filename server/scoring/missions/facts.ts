import { and, eq, exists, inArray, min, not, type SQL } from 'drizzle-orm';
import { POOL_KIND } from '#domain/points/staking.ts';
import { DAU_THRESHOLD, GROWTH_DAYS } from '#domain/scoring/missions.ts';
import type { Period } from '#domain/time.ts';
import { DAY } from '#domain/time.ts';
import { findVouching, readAttestations } from '#server/building/onboarding/attestations.ts';
import {
  isClosed,
  isSubmitted,
  type ProjectRow,
  projectContracts,
  projects,
} from '#server/building/projects/tables.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { readActiveDays, readCallers } from '../contract-activity/callers.ts';
import type { Side } from './catalogue.ts';
import { type Reward, readRewards } from './rewards.ts';
import { demoContracts } from './tables.ts';

/** When something first happened, if it has. */
export type Since = Date | null | undefined;

export interface ProjectFacts extends Pick<ProjectRow, 'id' | 'title' | 'submittedAt'> {
  contractSince: Since;
  stakedSince: Since;
  /** Days of the season with enough callers. */
  activeDays: number;
  /** It had all its days before the viewer first staked on it. */
  isStakedLate: boolean;
}

/** All that one side's tasks ask about a user, from the database and its mirror of the chain. */
export interface Facts {
  attestedSince: Since;
  stakingSince: Since;
  demoContractSince: Since;
  /** The season's claims of building rewards, or of staking rewards. */
  rewards: Reward[];
  projects: ProjectFacts[];
}

const isStake = eq(ledger.type, 'stake');
const onProject = and(
  isStake,
  eq(ledger.kind, POOL_KIND.project),
  eq(ledger.target, projects.wallet),
);

/** A builder's submitted projects, or those that a scout ever staked on. Oldest first. */
export function readConcernedProjects(db: Db, viewer: Viewer, side: Side): Promise<ProjectRow[]> {
  const stakes = db
    .select()
    .from(ledger)
    .where(and(onProject, isWallet(ledger.account, viewer.address)));
  const concerned = side === 'builder' ? eq(projects.ownerId, viewer.id) : exists(stakes);
  return db
    .select()
    .from(projects)
    .where(and(isSubmitted, not(isClosed), concerned))
    .orderBy(projects.submittedAt, projects.id);
}

export async function readFacts(
  db: Db,
  viewer: Viewer,
  side: Side,
  season: Period,
): Promise<Facts> {
  const concerned = await readConcernedProjects(db, viewer, side);
  const { builder, backer } = await readAttestations(db, viewer.address);
  // A place that was moved left its attestation with the lost wallet.
  const attestation =
    side === 'builder' ? (builder ?? (await findVouching(db, viewer.id))) : backer;
  const [demo] = await db.select().from(demoContracts).where(eq(demoContracts.userId, viewer.id));
  const [stake] = await db
    .select({ at: min(ledger.minedAt) })
    .from(ledger)
    .where(and(isStake, isWallet(ledger.account, viewer.address)));
  return {
    attestedSince: attestation?.minedAt,
    stakingSince: stake?.at,
    demoContractSince: demo?.verifiedAt,
    rewards: await readRewards(db, viewer, side === 'builder' ? concerned : [], side, season),
    projects: await readProjectFacts(db, viewer, concerned, season),
  };
}

/** The time of the call that made the last of the days active, once there are enough of them. */
async function readGrownAt(
  db: Db,
  id: number,
  days: number[],
  season: Period,
): Promise<number | undefined> {
  const day = days.toSorted((a, b) => a - b)[GROWTH_DAYS - 1];
  if (day === undefined) return undefined;
  const calls = await readCallers(db, [id], { from: Math.max(day, season.from), to: day + DAY });
  const senders = new Set<string>();
  return calls.find(({ isTeam, sender }) => !isTeam && senders.add(sender).size > DAU_THRESHOLD)
    ?.minedAt;
}

async function readProjectFacts(
  db: Db,
  viewer: Viewer,
  rows: ProjectRow[],
  season: Period,
): Promise<ProjectFacts[]> {
  const ids = rows.map(({ id }) => id);
  const days = await readActiveDays(db, ids, season, DAU_THRESHOLD);
  const contracts = await db
    .select({ id: projectContracts.projectId, at: min(projectContracts.verifiedAt) })
    .from(projectContracts)
    .where(inArray(projectContracts.projectId, ids))
    .groupBy(projectContracts.projectId);
  const firstStakes = (by?: SQL) =>
    db
      .select({ id: projects.id, at: min(ledger.minedAt) })
      .from(projects)
      .innerJoin(ledger, onProject)
      .where(and(inArray(projects.id, ids), by))
      .groupBy(projects.id);
  const stakes = await firstStakes();
  const ownStakes = await firstStakes(isWallet(ledger.account, viewer.address));
  const facts: ProjectFacts[] = [];
  for (const { id, title, submittedAt } of rows) {
    const active = days.filter(({ projectId }) => projectId === id).map(({ day }) => day);
    const backedAt = ownStakes.find((first) => first.id === id)?.at;
    const grownAt = backedAt ? await readGrownAt(db, id, active, season) : undefined;
    facts.push({
      id,
      title,
      submittedAt,
      contractSince: contracts.find((first) => first.id === id)?.at,
      stakedSince: stakes.find((first) => first.id === id)?.at,
      activeDays: active.length,
      isStakedLate: grownAt !== undefined && Number(backedAt) >= grownAt,
    });
  }
  return facts;
}
