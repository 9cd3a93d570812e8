import { and, eq, not, notExists, type SQL } from 'drizzle-orm';
import { attestationAbi } from '#domain/abi/attestation.ts';
import { notifyOwners } from '#server/people/profiles/notify-owners.ts';
import type { Mirror } from '#server/platform/chain/events.ts';
import type { CatchUp } from '#server/platform/chain/indexer.ts';
import { sendAsOperator } from '#server/platform/chain/operator.ts';
import { refusalIn } from '#server/platform/chain/refusal.ts';
import type { Clock } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/database.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { HopelessJobError, type JobHandler } from '#server/platform/jobs/runner.ts';
import type { Services } from '#server/platform/services.ts';
import { attestations } from '../onboarding/tables.ts';
import { type Claim, claimArgs, signClaim } from './sign-claim.ts';
import { type RelayedClaim, relayedClaims } from './tables.ts';

export const RELAY_JOB = 'relay-claim';

type Payload = Pick<RelayedClaim, 'holder' | 'kind'>;

export async function orderRelay(
  tx: Db,
  claim: Claim,
  now: number,
  wallNow: number,
): Promise<void> {
  const key: Payload = { holder: claim.to, kind: claim.kind };
  const request = { subject: claim.subject, hasFailed: false, askedAt: new Date(now) };
  await tx
    .insert(relayedClaims)
    .values({ ...key, ...request })
    .onConflictDoUpdate({ target: [relayedClaims.holder, relayedClaims.kind], set: request });
  await enqueue(tx, RELAY_JOB, key, wallNow);
}

/** The contract mints once for a holder, and the job ends only when the indexer has seen that. */
export function relayJob(services: Services, catchUp: CatchUp): JobHandler {
  const { db } = services;
  return {
    atOnce: 50,

    async run(payload) {
      const [claim] = await db.select().from(relayedClaims).where(pending(db, payload));
      if (!claim) return;
      const isSent = await sendClaim(services, claim);
      await catchUp();
      if ((await db.$count(relayedClaims, pending(db, payload))) === 0) return;
      throw isSent
        ? new Error(`The attestation of ${claim.holder} is not on the chain yet.`)
        : new HopelessJobError(`Another wallet was attested for ${claim.subject}.`);
    },

    async giveUp(tx, payload) {
      await tx.update(relayedClaims).set({ hasFailed: true }).where(pending(tx, payload));
      await notifyOwners(tx, [(payload as Payload).holder]);
    },

    async revive(tx, payload) {
      const { holder, kind } = payload as Payload;
      const claim = and(eq(relayedClaims.holder, holder), eq(relayedClaims.kind, kind));
      await tx.update(relayedClaims).set({ hasFailed: false }).where(claim);
    },
  };
}

/** Relays again whatever a reorg took back. It must come after the mirror of attestations. */
export function relayMirror(wallClock: Clock): Mirror {
  return {
    async rewind(tx) {
      const { holder, kind } = relayedClaims;
      const lost = await tx.select({ holder, kind }).from(relayedClaims).where(pending(tx));
      for (const key of lost) await enqueue(tx, RELAY_JOB, key, wallClock.now());
    },
  };
}

function pending(db: Db, payload?: object): SQL | undefined {
  const { holder, kind, hasFailed } = relayedClaims;
  const key = payload as Payload | undefined;
  const granted = and(eq(attestations.holder, holder), eq(attestations.kind, kind));
  return and(
    key && and(eq(holder, key.holder), eq(kind, key.kind)),
    not(hasFailed),
    notExists(db.select().from(attestations).where(granted)),
  );
}

/** Signed afresh, so that no delay outlasts the signature. Sends nothing if it is too late. */
async function sendClaim(
  services: Services,
  { holder: to, kind, subject }: RelayedClaim,
): Promise<boolean> {
  const { chain, clock } = services;
  try {
    await sendAsOperator(services, {
      address: chain.deployment.attestation,
      abi: attestationAbi,
      functionName: 'claim',
      args: claimArgs(await signClaim(chain, { to, kind, subject }, clock.now())),
    });
    return true;
  } catch (error) {
    if (refusalIn(error) === 'AlreadyAttested') return false;
    throw error;
  }
}
