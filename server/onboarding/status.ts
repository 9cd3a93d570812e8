import { and, eq } from 'drizzle-orm';
import type { ReplyOf } from '../../domain/api/types.ts';
import { isBuilder } from '../builders/whitelist.ts';
import type { Db } from '../db/database.ts';
import { hasReceivedFaucet } from '../faucet/history.ts';
import type { Viewer } from '../http/api.ts';
import { ledger } from '../staking/tables.ts';
import { attestations } from './tables.ts';

/** A step stays passed: unstaking does not undo `has_staked`. */
export async function readOnboardingStatus(
  db: Db,
  { id, address }: Viewer,
): Promise<ReplyOf<'GET /api/onboarding/status'>> {
  const joined = await isBuilder(db, id);
  const attested = await db.$count(attestations, eq(attestations.holder, address));
  const stakes = await db.$count(
    ledger,
    and(eq(ledger.account, address), eq(ledger.type, 'stake')),
  );
  return {
    has_passed_contract_eligibility: joined || attested > 0,
    has_joined_whitelist: joined,
    // Nothing submits a project yet.
    has_submitted_project: false,
    has_faucet: await hasReceivedFaucet(db, id),
    has_staked: stakes > 0,
  };
}
