import { eq } from 'drizzle-orm';
import { keccak256 } from 'viem';
import { DEMO_CONTRACT_CODE_HASH } from '#domain/abi/demo-bytecode.ts';
import { said } from '#domain/language/t.ts';
import { sameAddress } from '#domain/points/staking.ts';
import { hasMistypedAddress, parseContractAddress } from '#domain/text/wallet-address.ts';
import { proveControl } from '#server/building/contract-proofs/prove-control.ts';
import {
  type Verdict,
  verdictOf,
  walletsFor,
} from '#server/building/contract-proofs/verify-contract.ts';
import { ownProject } from '#server/building/projects/project-row.ts';
import { readContestRow, requireOngoing } from '#server/contest/contests/contest-row.ts';
import { askChain } from '#server/platform/chain/outage.ts';
import { notifyUsers } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { seasonOf } from './catalogue.ts';
import { requireOpen } from './gates.ts';
import { demoContracts } from './tables.ts';
import { orderCheck } from './tell-claimable.ts';

/** A builder's first proof stands, and a contract proves one builder. */
export async function verifyDemoContract(
  { db, chain, clock, wallClock }: Services,
  viewer: Viewer,
  projectId: number,
  typed: string,
): Promise<Verdict> {
  if (hasMistypedAddress(typed)) {
    throw refuseField('contract_address', { code: 'mistyped_address', text: typed });
  }
  const address = parseContractAddress(typed);
  if (!address) {
    throw refuseField('contract_address', 'bad_demo_contract');
  }
  const project = await ownProject(db, viewer, projectId);
  const own = eq(demoContracts.userId, viewer.id);
  const [earlier] = await db.select().from(demoContracts).where(own);
  if (sameAddress(earlier?.address, address)) return verdictOf(null);
  const contest = await readContestRow(db);
  const now = clock.now();
  await requireOpen(db, viewer, 'builder', seasonOf(contest), now);
  requireOngoing(contest, now);

  const proof = await askChain(proveControl(chain, address, walletsFor(viewer, project)));
  if (!proof.code) return verdictOf(proof.reason);
  if (keccak256(proof.code) !== DEMO_CONTRACT_CODE_HASH) {
    return verdictOf(said('This contract is yours, but it is not the demo contract.'));
  }
  await db.transaction(async (tx) => {
    const proved = await tx
      .insert(demoContracts)
      .values({ userId: viewer.id, address, verifiedAt: new Date(now) })
      .onConflictDoNothing()
      .returning();
    await orderCheck(tx, proved, wallClock.now());
  });
  if ((await db.$count(demoContracts, own)) === 0) {
    return verdictOf(said('Another builder has already verified this contract.'));
  }
  await notifyUsers(db, [viewer.id]);
  return verdictOf(null);
}
