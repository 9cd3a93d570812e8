import { eq, inArray } from 'drizzle-orm';
import type { Mission } from '#domain/api/types.ts';
import { said } from '#domain/language/t.ts';
import { missionId } from '#domain/scoring/missions.ts';
import type { Period } from '#domain/time.ts';
import { dateOf, WEEK } from '#domain/time.ts';
import { type ContestRow, readContestRow } from '#server/contest/contests/contest-row.ts';
import { claimsCloseAt } from '#server/contest/contests/lost-time.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import {
  isOffered,
  MISSION_NAMES,
  MISSIONS,
  type MissionName,
  rewardOf,
  type Side,
  seasonOf,
  weeksSoFar,
} from './catalogue.ts';
import { type Facts, type ProjectFacts, readFacts } from './facts.ts';
import { requireOpen } from './gates.ts';
import { grantHeldCredit } from './held-credit.ts';
import { creditFor, type PrizeStanding, readPrizeStanding } from './prizes.ts';
import { type MissionClaim, missionClaims } from './tables.ts';
import { TASKS } from './tasks.ts';

/** A mission, for one week or one project if it repeats. */
interface Instance {
  id: string;
  name: MissionName;
  period: Period;
  weekStart?: string;
  /** 0 for the latest week, and for a mission that is not weekly. */
  weeksAgo: number;
  project?: ProjectFacts;
}

interface Context {
  contest: ContestRow;
  now: number;
  facts: Facts;
  claims: MissionClaim[];
  standing: PrizeStanding;
}

export interface Entry {
  mission: Mission;
  weeksAgo: number;
  /** It was over before the viewer first submitted or staked, which opens their side. */
  isBeforeTheirTime: boolean;
  projectId: number | undefined;
}

const LAPSED = said('You had no eligible GitHub account when claims closed, so this paid BP only.');
const EXCLUDED = said('The organiser has excluded this account from prizes, so this pays BP only.');

/** Every mission that the viewer has had on one side, current ones first. Refuses at a closed gate. */
export async function readBoard(
  { db, clock }: Services,
  viewer: Viewer,
  side: Side,
): Promise<Entry[]> {
  const contest = await readContestRow(db);
  const now = clock.now();
  const season = seasonOf(contest);
  await requireOpen(db, viewer, side, season, now);
  await grantHeldCredit(db, now, viewer.id);
  const context: Context = {
    contest,
    now,
    facts: await readFacts(db, viewer, side, season),
    claims: await db.select().from(missionClaims).where(eq(missionClaims.userId, viewer.id)),
    standing: await readPrizeStanding(db, viewer, now),
  };
  const { projects, stakingSince } = context.facts;
  const cameAt = Number((side === 'builder' ? projects[0]?.submittedAt : stakingSince) ?? 0);
  const instances = MISSION_NAMES.filter((name) => MISSIONS[name].side === side).flatMap((name) =>
    instancesOf(name, season, context),
  );
  const paid = await readClaimedByOthers(
    db,
    viewer,
    instances.flatMap(({ id, project }) => (project ? id : [])),
  );
  return instances
    .filter(
      ({ id, name }) =>
        (isOffered(contest, name) && !paid.includes(id)) ||
        context.claims.some((claim) => claim.missionId === id),
    )
    .sort((a, b) => a.weeksAgo - b.weeksAgo)
    .map((instance) => ({
      mission: judge(instance, context),
      weeksAgo: instance.weeksAgo,
      isBeforeTheirTime: instance.period.to <= cameAt,
      projectId: instance.project?.id,
    }));
}

/** A project's mission pays once, however many owners it has. */
export async function readClaimedByOthers(
  db: Db,
  viewer: Viewer,
  ids: string[],
): Promise<string[]> {
  if (ids.length === 0) return [];
  const claims = await db.select().from(missionClaims).where(inArray(missionClaims.missionId, ids));
  return claims.filter(({ userId }) => userId !== viewer.id).map((claim) => claim.missionId);
}

function instancesOf(name: MissionName, season: Period, { facts, now }: Context): Instance[] {
  const whole = { id: name, name, period: season, weeksAgo: 0 };
  switch (MISSIONS[name].per) {
    case 'user':
      return [whole];
    case 'project':
      return facts.projects.map((project) => ({
        ...whole,
        id: missionId(name, project.id),
        project,
      }));
    case 'week':
      return weeksSoFar(season, now).map((from, weeksAgo) => {
        const weekStart = dateOf(from);
        const period = { from, to: Math.min(from + WEEK, season.to) };
        return { id: missionId(name, weekStart), name, period, weekStart, weeksAgo };
      });
  }
}

function judge({ id, name, period, weekStart, project }: Instance, context: Context): Mission {
  const { contest, now, facts, standing } = context;
  const claim = context.claims.find(({ missionId }) => missionId === id);
  const tasks = MISSIONS[name].tasks.map((task) => {
    const progress = TASKS[task]({ facts, period, project });
    // What was claimed stays done, whatever is edited afterwards.
    const missing = claim ? null : progress.missing;
    return { id: `${id}-${task}`, name: task, completed: !missing, value: progress.value, missing };
  });
  const isDone = tasks.every(({ completed }) => completed);
  const closesAt = claimsCloseAt(contest);
  const expiresAt = isDone ? closesAt : period.to;
  const { prize, bp } = claim ?? rewardOf(contest, name);
  const open = isDone ? 'Claimable' : 'Ongoing';
  const unclaimed = now < expiresAt ? open : 'Expired';
  // What a held prize still lacks can change after the claim.
  const { prizeNote } = claim && !claim.isHeld ? claim : creditFor(standing, id, prize);
  const hasLapsed = !!claim?.isHeld && now >= closesAt;
  const why = claim?.voidReason
    ? said('The organiser voided this prize: {reason}', { reason: claim.voidReason })
    : standing.isExcluded && prize > 0 && EXCLUDED;
  // Once the results are settled, either shows only when an amendment has taken it in.
  const forfeited = !claim?.settledCredit && why;
  return {
    id,
    mission: { name, rewards: prize, bp_reward: String(bp) },
    display_status: claim ? 'Claimed' : unclaimed,
    week_start: weekStart ?? null,
    expires_at: new Date(expiresAt).toISOString(),
    prize_credited: claim ? (forfeited ? 0 : claim.prizeCredited) : null,
    prize_held: !!claim?.isHeld && !hasLapsed && !forfeited,
    prize_note: forfeited || (hasLapsed ? LAPSED : prizeNote),
    tasks,
  };
}
