import { createPublicKey, verify } from 'node:crypto';
import { fromBase58 } from '@exodus/bytes/base58.js';
import { eq } from 'drizzle-orm';
import { said } from '#domain/language/t.ts';
import { solanaMessage } from '#domain/people/account.ts';
import { createAccount, lockAccount } from '#server/people/profiles/accounts.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { solanaAccounts } from '../connections/tables.ts';
import { alertOwner } from '../emails/alerts.ts';
import { type Login, startLogin } from './logins.ts';
import { spendNonce } from './nonces.ts';

interface Signed {
  address: string;
  nonce: string;
  signature: string;
}

/** The server writes the message itself, so one that names another site matches none. */
function checkSignature(origins: readonly string[], { address, nonce, signature }: Signed): void {
  const bytes = Buffer.from(fromBase58(address));
  if (bytes.length !== 32) throw refuseField('address', 'bad_solana_address');
  const key = createPublicKey({
    format: 'jwk',
    key: { kty: 'OKP', crv: 'Ed25519', x: bytes.toString('base64url') },
  });
  const isFor = (origin: string): boolean => {
    const message = Buffer.from(solanaMessage(origin, address, nonce));
    return verify(null, message, key, Buffer.from(signature, 'base64'));
  };
  if (!origins.some(isFor)) {
    throw refuseField('signature', 'wrong_solana_signature');
  }
}

/** With `current`, the address is linked to that login's account. */
export function signInWithSolana(
  { db, clock, wallClock, origins }: Services,
  signed: Signed,
  current?: Login,
): Promise<Login> {
  const { address, nonce } = signed;
  const now = wallClock.now();
  checkSignature(origins, signed);
  return db.transaction(async (tx) => {
    if (!(await spendNonce(tx, nonce, now, address))) {
      throw refuseField('nonce', 'bad_nonce');
    }
    await lockUntilCommit(tx, `solana:${address}`);
    const [known] = await tx
      .select()
      .from(solanaAccounts)
      .where(eq(solanaAccounts.address, address));
    const userId = current?.userId ?? known?.userId ?? (await createAccount(tx, clock.now()));
    if (!known) await link(tx, userId, address, now);
    else if (known.userId !== userId) {
      throw new ApiError(403, 'solana_wallet_taken');
    }
    return current ?? { userId, token: await startLogin(tx, userId, now) };
  });
}

async function link(tx: Db, userId: string, address: string, now: number): Promise<void> {
  await lockAccount(tx, userId);
  if ((await tx.$count(solanaAccounts, eq(solanaAccounts.userId, userId))) > 0) {
    throw new ApiError(403, 'has_solana_wallet');
  }
  await tx.insert(solanaAccounts).values({ userId, address });
  await alertOwner(
    tx,
    userId,
    said('The Solana wallet {name} was added to your account.', { name: address }),
    now,
  );
}
