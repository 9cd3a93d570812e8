import { and, eq, or } from 'drizzle-orm';
import { said } from '#domain/language/t.ts';
import { sentenceOf } from '#domain/refusals/refusal.ts';
import { readGithubStanding } from '#server/building/attestations/github-standing.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { isGithubExcluded } from './forfeits.ts';
import { type MissionClaim, missionClaims } from './tables.ts';

/** What decides a claim's credit. Wallets are free, so prizes go by GitHub account. */
export interface PrizeStanding {
  isExcluded: boolean;
  githubId: number | undefined;
  /** Why the account does not qualify yet. */
  tooYoung: string | null;
  /** The missions that the account was credited for, through any wallet. */
  credited: string[];
}

type Credit = Pick<MissionClaim, 'prizeCredited' | 'prizeNote' | 'githubId' | 'isHeld'>;

const NOTHING = { prizeCredited: 0, prizeNote: null, githubId: null, isHeld: false };

export async function readPrizeStanding(
  db: Db,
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
  return { githubId, tooYoung: age && sentenceOf(age), credited, isExcluded };
}

function whyHeld(standing: PrizeStanding, missionId: string): string | null {
  if (!standing.githubId) return said('The prize needs a GitHub account.');
  return standing.credited.includes(missionId)
    ? said('Your GitHub account has had this prize through another wallet.')
    : standing.tooYoung;
}

/** An exclusion changes nothing here: its credit is left out when counted, and so comes back with a readmission. */
export function creditFor(standing: PrizeStanding, missionId: string, prize: number): Credit {
  if (prize === 0) return NOTHING;
  const why = whyHeld(standing, missionId);
  if (!why) return { ...NOTHING, prizeCredited: prize, githubId: standing.githubId ?? null };
  const prizeNote = `${why} ${said('It is held for you, and granted if you have an eligible account before claims close.')}`;
  return { ...NOTHING, prizeNote, isHeld: true };
}

async function isOwedNothing(db: Db, viewer: Viewer): Promise<boolean> {
  const barred = or(eq(users.isExcluded, true), eq(users.isBanned, true));
  return (await db.$count(users, and(eq(users.id, viewer.id), barred))) > 0;
}
