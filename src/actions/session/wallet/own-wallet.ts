import type { Network } from '#domain/api/types.ts';
import type { Address } from '#domain/points/staking.ts';
import { TransactionError } from '#domain/points/transaction.ts';
import { type InjectedWallet, preferredWallet } from '#src/chain/injected.ts';
import { connectInjected, practiceWallet, switchNetwork, type Wallet } from '#src/chain/wallets.ts';
import { api } from '#src/queries/server.ts';
import type { Session, SignedIn } from '#src/queries/session.tsx';
import type { PracticeKey } from '#src/store/database/device.ts';
import { findProjectKeys } from './find-keys.ts';

async function injectedWallet({ accounts }: Session): Promise<InjectedWallet> {
  const wallet = preferredWallet(await accounts.device.read('walletId'));
  if (!wallet) throw new TransactionError({ reason: 'noWallet' });
  return wallet;
}

/** A project's key may have been made on another device, since the account's came to this one. */
async function keyFor(
  { user, accounts: { device } }: SignedIn,
  address: Address,
): Promise<PracticeKey | undefined> {
  const held = await device.keyFor(address);
  const own = user.wallet_address && (await device.keyFor(user.wallet_address));
  if (held || !own) return held;
  await device.saveKeysOf(user.id, await findProjectKeys(api, own));
  return device.keyFor(address);
}

/** The wallet that holds an address of the signed-in user's: by default, their account's. */
export async function ownWallet(
  session: SignedIn,
  network: Network,
  address = session.user.wallet_address,
): Promise<Wallet> {
  if (!address) throw new TransactionError({ reason: 'noWallet' });
  const key = await keyFor(session, address);
  if (key) return practiceWallet(key.privateKey, network);
  return connectInjected((await injectedWallet(session)).provider, network, address);
}

export async function switchOwnWallet(session: Session, network: Network): Promise<void> {
  await switchNetwork((await injectedWallet(session)).provider, network);
}
