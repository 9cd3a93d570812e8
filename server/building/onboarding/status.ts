import { and, eq } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { readJoining } from '#server/contest/contests/is-builder.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { hasReceivedFaucet } from '#server/points/faucet/history.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { isSubmitted, projects } from '../projects/tables.ts';
import { readAttestations } from './attestations.ts';

/** A step stays passed: unstaking does not undo `has_staked`. */
export async function readOnboardingStatus(
  db: Db,
  { id, address }: Viewer,
): Promise<ReplyOf<'GET /api/onboarding/status'>> {
  const joining = await readJoining(db, id);
  const everJoined = joining !== 'never';
  const { builder, backer } = await readAttestations(db, address);
  const stakes = await db.$count(
    ledger,
    and(isWallet(ledger.account, address), eq(ledger.type, 'stake')),
  );
  return {
    has_passed_contract_eligibility: everJoined || builder !== undefined || backer !== undefined,
    has_builder_attestation: everJoined || builder !== undefined,
    has_backer_attestation: backer !== undefined,
    has_joined_whitelist: joining === 'joined',
    has_submitted_project:
      (await db.$count(projects, and(isSubmitted, eq(projects.ownerId, id)))) > 0,
    has_faucet: await hasReceivedFaucet(db, id),
    has_staked: stakes > 0,
  };
}
