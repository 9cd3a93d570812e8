import { randomBytes } from 'node:crypto';
import { and, eq, gt, lte } from 'drizzle-orm';
import type { Address, Hex } from 'viem';
import { bindingMessage } from '#domain/building/project.ts';
import { sameAddress } from '#domain/points/staking.ts';
import { NONCE_LIFETIME } from '#server/identity/passport/nonces.ts';
import { isSignedBy } from '#server/platform/chain/signatures.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { lockOwnProject, ownProject, reviseProject } from './project-row.ts';
import { bindingNonces, type ProjectRow, projects } from './tables.ts';

export function issueBindingNonce(
  { db, wallClock }: Services,
  viewer: Viewer,
  projectId: number,
): Promise<{ nonce: string; message: string }> {
  const now = wallClock.now();
  const nonce = randomBytes(16).toString('hex');
  return db.transaction(async (tx) => {
    requireUnsubmitted(await lockOwnProject(tx, viewer, projectId));
    const own = eq(bindingNonces.projectId, projectId);
    await tx.delete(bindingNonces).where(and(own, lte(bindingNonces.expiresAt, new Date(now))));
    const expiresAt = new Date(now + NONCE_LIFETIME);
    await tx.insert(bindingNonces).values({ nonce, projectId, expiresAt });
    return { nonce, message: bindingMessage(nonce) };
  });
}

/** Takes the place of an earlier wallet. Binding the one that is bound changes nothing. */
export async function bindWallet(
  { db, chain, wallClock }: Services,
  viewer: Viewer,
  projectId: number,
  { address, nonce, signature }: { address: Address; nonce: string; signature: string },
): Promise<void> {
  await ownProject(db, viewer, projectId);
  const signed = { address, message: bindingMessage(nonce), signature: signature as Hex };
  if (!(await isSignedBy(chain, signed))) {
    throw refuseField('signature', 'binding_not_signed');
  }
  await db.transaction(async (tx) => {
    const project = await lockOwnProject(tx, viewer, projectId);
    if (sameAddress(project.wallet, address)) return;
    requireUnsubmitted(project);
    await spendNonce(tx, projectId, nonce, wallClock.now());
    await lockUntilCommit(tx, `project-wallet:${address.toLowerCase()}`);
    const [other] = await tx.select().from(projects).where(eq(projects.wallet, address));
    if (other) {
      throw refuseField('address', { code: 'wallet_bound', title: other.title });
    }
    await reviseProject(tx, projectId, { wallet: address });
  });
}

/** Names the address, so that a late repeat cannot remove a wallet that was bound since. */
export function unbindWallet(
  db: Db,
  viewer: Viewer,
  projectId: number,
  address: Address,
): Promise<void> {
  return db.transaction(async (tx) => {
    const project = await lockOwnProject(tx, viewer, projectId);
    requireUnsubmitted(project);
    if (sameAddress(project.wallet, address)) await reviseProject(tx, projectId, { wallet: null });
  });
}

async function spendNonce(tx: Db, projectId: number, nonce: string, now: number): Promise<void> {
  const spent = await tx
    .delete(bindingNonces)
    .where(
      and(
        eq(bindingNonces.nonce, nonce),
        eq(bindingNonces.projectId, projectId),
        gt(bindingNonces.expiresAt, new Date(now)),
      ),
    )
    .returning();
  if (spent.length > 0) return;
  throw refuseField('nonce', 'bad_binding_nonce');
}

function requireUnsubmitted({ submittedAt }: ProjectRow): void {
  if (submittedAt === null) return;
  throw new ApiError(403, 'project_wallet_fixed');
}
