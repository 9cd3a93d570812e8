import { and, count, gte, not } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { said } from '#domain/language/t.ts';
import type { Refusal } from '#domain/refusals/refusal.ts';
import { sentenceOf } from '#domain/refusals/refusal.ts';
import { dayStartOf } from '#domain/time.ts';
import { type ContestRow, stageAt } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { ATTESTATION_KIND, readAttestations } from '../onboarding/attestations.ts';
import { attestations } from '../onboarding/tables.ts';
import { MIN_GITHUB_AGE_DAYS, readGithubStanding } from './github-standing.ts';
import { BACKER_NFT, BUILDER_NFT, NFTS, type Nft } from './nfts.ts';
import { relayedClaims } from './tables.ts';

type Offer = ReplyOf<'GET /api/campaign/campaigns/{id}/'>;
type Requirement = Offer['missions'][number];

export async function readOffer(
  { db, clock }: Services,
  contest: ContestRow,
  viewer: Viewer | undefined,
): Promise<Offer> {
  const now = clock.now();
  const active = stageAt(contest, now) === 'ongoing';
  const missions = await readRequirements(db, viewer, now);
  const held = viewer ? await readHeldNfts(db, viewer) : [];
  const isMet = (nft: Nft): boolean =>
    missions.every(({ nft_id, completed }) => nft_id !== nft.id || completed);
  return {
    id: contest.id,
    name: contest.name,
    active,
    gas_free_available: active && (await hasGasFreeBudget(db, contest, now)),
    to_claim_nfts: NFTS.filter((nft) => active && isMet(nft) && !held.includes(nft)),
    missions,
    started_at: contest.startedAt.toISOString(),
    ended_at: contest.endedAt.toISOString(),
  };
}

export async function readHeldNfts(db: Db, { address }: Pick<Viewer, 'address'>): Promise<Nft[]> {
  const held = await readAttestations(db, address);
  return NFTS.filter(({ kind }) => held[kind]);
}

export async function readNftDetails(
  services: Services,
  contest: ContestRow,
  viewer: Viewer | undefined,
): Promise<ReplyOf<'GET /api/campaign/campaigns/{id}/nft-details/'>['data']> {
  const { db } = services;
  const { to_claim_nfts } = await readOffer(services, contest, viewer);
  const held = viewer ? await readHeldNfts(db, viewer) : [];
  const totals = await db
    .select({ kind: attestations.kind, holders: count() })
    .from(attestations)
    .groupBy(attestations.kind);
  return NFTS.map((nft) => ({
    ...nft,
    is_eligible: held.includes(nft) || to_claim_nfts.includes(nft),
    is_claimed: held.includes(nft),
    holders: totals.find(({ kind }) => kind === ATTESTATION_KIND[nft.kind])?.holders ?? 0,
  }));
}

/** The budget is a number of claims for each UTC day. */
export async function hasGasFreeBudget(db: Db, contest: ContestRow, now: number): Promise<boolean> {
  const today = gte(relayedClaims.askedAt, new Date(dayStartOf(now)));
  const used = await db.$count(relayedClaims, and(today, not(relayedClaims.hasFailed)));
  return used < contest.gasFreeDailyClaims;
}

async function readRequirements(
  db: Db,
  viewer: Viewer | undefined,
  now: number,
): Promise<Requirement[]> {
  const lacking: Refusal = viewer ? 'needs_wallet' : 'needs_wallet_sign_in';
  const wallet = viewer?.address ? null : lacking;
  const github = viewer
    ? await readGithubStanding(db, viewer, now)
    : { link: wallet, age: wallet, unused: wallet };
  const rows: [Nft, Requirement['name'], title: string, missing: Refusal | null][] = [
    [BUILDER_NFT, 'link_wallet', said('Link a wallet'), wallet],
    [BUILDER_NFT, 'link_github', said('Link a GitHub account'), github.link],
    [
      BUILDER_NFT,
      'github_account_age',
      said('The account is at least {days} days old', { days: MIN_GITHUB_AGE_DAYS }),
      github.age,
    ],
    [
      BUILDER_NFT,
      'github_account_unused',
      said('The account has attested no other wallet'),
      github.unused,
    ],
    [BACKER_NFT, 'link_wallet', said('Link a wallet'), wallet],
  ];
  return rows.map(([nft, name, title, missing], place) => ({
    id: place + 1,
    nft_id: nft.id,
    name,
    title,
    completed: missing === null,
    missing: missing && sentenceOf(missing),
  }));
}
