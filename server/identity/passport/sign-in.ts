import type { Hex } from 'viem';
import { findOrCreateAccount } from '#server/people/profiles/accounts.ts';
import { isSignedBy } from '#server/platform/chain/signatures.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import type { ConnectionServices } from '../connections/services.ts';
import { linkWallet } from '../connections/wallet-link.ts';
import { type Login, startLogin } from './logins.ts';
import { readSignInMessage } from './message.ts';
import { spendNonce } from './nonces.ts';

/** With `current`, the wallet is linked to that login's account. */
export async function signIn(
  { db, chain, clock, wallClock, origins, onWalletReturning }: ConnectionServices,
  message: string,
  signature: Hex,
  current?: Login,
): Promise<Login> {
  const now = wallClock.now();
  const chainId = chain.network.chain_id;
  const { address, nonce } = readSignInMessage(message, { origins, chainId, now });
  if (!(await isSignedBy(chain, { address, message, signature }))) {
    throw refuseField('signature', 'wrong_signature');
  }
  return db.transaction(async (tx) => {
    if (!(await spendNonce(tx, nonce, now))) {
      throw refuseField('message', 'bad_message_nonce');
    }
    if (current) {
      await linkWallet(tx, current.userId, address, now);
      return current;
    }
    const userId = await findOrCreateAccount(tx, address, clock.now(), onWalletReturning);
    return { userId, token: await startLogin(tx, userId, now) };
  });
}
