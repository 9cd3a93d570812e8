import { randomBytes } from 'node:crypto';
import { and, eq, gt, lte } from 'drizzle-orm';
import { MINUTE } from '#domain/time.ts';
import type { Db } from '#server/platform/db/database.ts';
import { nonces } from './tables.ts';

export const NONCE_LIFETIME = 10 * MINUTE;

/** One that is issued for a `holder` is spent only with it. */
export async function issueNonce(db: Db, now: number, holder = ''): Promise<string> {
  const nonce = randomBytes(16).toString('hex');
  await db.delete(nonces).where(lte(nonces.expiresAt, new Date(now)));
  await db
    .insert(nonces)
    .values({ nonce: holder + nonce, expiresAt: new Date(now + NONCE_LIFETIME) });
  return nonce;
}

/** True for exactly one caller, and only while the nonce is fresh. */
export async function spendNonce(
  tx: Db,
  nonce: string,
  now: number,
  holder = '',
): Promise<boolean> {
  const spent = await tx
    .delete(nonces)
    .where(and(eq(nonces.nonce, holder + nonce), gt(nonces.expiresAt, new Date(now))))
    .returning();
  return spent.length > 0;
}
