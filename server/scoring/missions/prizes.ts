import { and, eq, or } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { sentenceOf } from '#domain/refusals/refusal.ts';
import { readGithubStanding } from '#server/building/attestations/github-standing.ts';
import { type ContestRow, readContestRow } from '#server/contest/contests/contest-row.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { readCreditedTotal } from '../results/prize-ledger.ts';
import { MISSIONS, type Side } from './catalogue.ts';
import { forfeits, isForfeited, isGithubExcluded } from './forfeits.ts';
import { type MissionClaim, missionClaims } from './tables.ts';

/** What decides a claim's credit. Wallets are free, so prizes go by GitHub account. */
export interface PrizeStanding {
  poolLeft: number;
  isExcluded: boolean;
  githubId: number | undefined;
  /** Why the account does not qualify yet. */
  tooYoung: string | null;
  /** The missions that the account was credited for, through any wallet. */
  credited: string[];
}

type Credit = Pick<MissionClaim, 'prizeCredited' | 'prizeNote' | 'githubId'>;

export async function readPrizeStanding(
  db: Db,
  contest: ContestRow,
  viewer: Viewer,
  now: number,
): Promise<PrizeStanding> {
  const { githubId, age } = await readGithubStanding(db, viewer, now);
  const earlier = githubId
    ? await db.select().from(missionClaims).where(eq(missionClaims.githubId, githubId))
    : [];
  const credited = earlier.map(({ missionId }) => missionId);
  const isExcluded =
    (await isOwedNothing(db, viewer)) || (!!githubId && (await isGithubExcluded(db, githubId)));
  return {
    poolLeft: await readPoolLeft(db, contest),
    githubId,
    tooYoung: age && sentenceOf(age),
    credited,
    isExcluded,
  };
}

export function creditFor(standing: PrizeStanding, missionId: string, prize: number): Credit {
  const { poolLeft, githubId, tooYoung, credited } = standing;
  const nothing = (why: string | null): Credit => ({
    prizeCredited: 0,
    prizeNote: why,
    githubId: null,
  });
  if (prize === 0) return nothing(null);
  if (standing.isExcluded) {
    return nothing('The organiser has excluded this account from prizes, so this pays BP only.');
  }
  if (poolLeft === 0) return nothing('The prize pool is used up, so this pays BP only.');
  if (!githubId) {
    return nothing(
      'The prize needs a GitHub account, linked before you claim. Without one, this pays BP only.',
    );
  }
  if (tooYoung) return nothing(`${tooYoung} A claim before then pays BP only.`);
  if (credited.includes(missionId)) {
    return nothing(
      'Your GitHub account has had this prize through another wallet, so this pays BP only.',
    );
  }
  const prizeNote =
    poolLeft < prize ? `This is more than the ${poolLeft} left in the prize pool.` : null;
  return { prizeCredited: Math.min(prize, poolLeft), prizeNote, githubId };
}

export async function readPrizes(
  db: Db,
  viewer: Viewer,
): Promise<ReplyOf<'GET /api/missions/prizes'>> {
  const claims = await db
    .select({
      name: missionClaims.name,
      prizeCredited: missionClaims.prizeCredited,
      ...forfeits,
    })
    .from(missionClaims)
    .innerJoin(users, eq(users.id, missionClaims.userId))
    .where(eq(missionClaims.userId, viewer.id));
  const earnedAs = (side: Side): number =>
    claims
      .filter((claim) => MISSIONS[claim.name].side === side && !isForfeited(claim))
      .reduce((total, { prizeCredited }) => total + prizeCredited, 0);
  return {
    builder_earned_rewards: earnedAs('builder'),
    community_earned_rewards: earnedAs('community'),
    pool_left: await readPoolLeft(db, await readContestRow(db)),
  };
}

async function isOwedNothing(db: Db, viewer: Viewer): Promise<boolean> {
  const barred = or(eq(users.isExcluded, true), eq(users.isBanned, true));
  return (await db.$count(users, and(eq(users.id, viewer.id), barred))) > 0;
}

/** The pool is the total that the page shows. */
async function readPoolLeft(db: Db, contest: ContestRow): Promise<number> {
  const credited = await readCreditedTotal(db);
  return Math.max(0, Math.floor(readPageTexts(contest).prize_total) - credited);
}
