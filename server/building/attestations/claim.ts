import type { Hex } from 'viem';
import type { ReplyOf } from '#domain/api/types.ts';
import { type ContestRow, requireOngoing } from '#server/contest/contests/contest-row.ts';
import { isWallet, walletOf } from '#server/identity/passport/own-wallet.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import {
  ATTESTATION_KIND,
  backerSubject,
  builderSubject,
  readAttestations,
} from '../onboarding/attestations.ts';
import { readGithubStanding } from './github-standing.ts';
import type { Nft } from './nfts.ts';
import { hasGasFreeBudget } from './read-offer.ts';
import { orderRelay } from './relay.ts';
import { signClaim } from './sign-claim.ts';
import { relayedClaims } from './tables.ts';

type ClaimReply = ReplyOf<'POST /api/campaign/campaigns/{id}/claim-nfts/{nft}/'>;

export async function claim(
  { db, chain, clock, wallClock }: Services,
  contest: ContestRow,
  viewer: Viewer,
  { nft, isGasFree }: { nft: Nft; isGasFree: boolean },
): Promise<ClaimReply> {
  if ((await readAttestations(db, walletOf(viewer)))[nft.kind])
    return { params: null, status: 'done' };
  const now = clock.now();
  requireOngoing(contest, now);

  const { status, ...wanted } = await db.transaction(async (tx) => {
    // One at a time, across replicas: this keeps the budget, and one wallet for a subject.
    if (isGasFree) await lockUntilCommit(tx, 'relayed-claims');
    const subject = await subjectFor(tx, nft, viewer, now);
    const asked = { to: walletOf(viewer), kind: ATTESTATION_KIND[nft.kind], subject };
    const earlier = await readRelayStatus(tx, viewer, nft);
    if (!isGasFree || earlier === 'pending' || earlier === 'done')
      return { ...asked, status: earlier };
    if (!(await hasGasFreeBudget(tx, contest, now)))
      throw new ApiError(429, 'gas_free_budget_spent');
    await orderRelay(tx, asked, now, wallClock.now());
    return { ...asked, status: 'pending' as const };
  });
  return { params: await signClaim(chain, wanted, now), status };
}

/** `done` also for an attestation that its holder paid for: nothing is left to relay. */
export async function readRelayStatus(
  db: Db,
  { address }: Viewer,
  nft: Nft,
): Promise<ClaimReply['status']> {
  if ((await readAttestations(db, address))[nft.kind]) return 'done';
  const asked = await db
    .select()
    .from(relayedClaims)
    .where(isWallet(relayedClaims.holder, address));
  const relayed = asked.find(({ kind }) => kind === ATTESTATION_KIND[nft.kind]);
  if (!relayed) return 'none';
  return relayed.hasFailed ? 'failed' : 'pending';
}

async function subjectFor(db: Db, nft: Nft, viewer: Viewer, now: number): Promise<Hex> {
  if (nft.kind === 'backer') return backerSubject(walletOf(viewer));
  const { githubId, link, age, unused } = await readGithubStanding(db, viewer, now);
  const missing = link ?? unused ?? age;
  if (missing || githubId === undefined) throw new ApiError(403, missing ?? 'needs_github');
  return builderSubject(githubId);
}
