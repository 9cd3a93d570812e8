import type { Network } from '#domain/api/types.ts';
import { TransactionError } from '#domain/points/transaction.ts';
import { type InjectedWallet, preferredWallet } from '#src/chain/injected.ts';
import { connectInjected, practiceWallet, switchNetwork, type Wallet } from '#src/chain/wallets.ts';
import type { Session, SignedIn } from '#src/queries/session.tsx';

async function injectedWallet({ accounts }: Session): Promise<InjectedWallet> {
  const wallet = preferredWallet(await accounts.device.read('walletId'));
  if (!wallet) throw new TransactionError({ reason: 'noWallet' });
  return wallet;
}

/** The wallet that holds an address of the signed-in user's: by default, their account's. */
export async function ownWallet(
  session: SignedIn,
  network: Network,
  address = session.user.wallet_address,
): Promise<Wallet> {
  if (!address) throw new TransactionError({ reason: 'noWallet' });
  const key = await session.accounts.device.keyFor(address);
  if (key) return practiceWallet(key.privateKey, network);
  return connectInjected((await injectedWallet(session)).provider, network, address);
}

export async function switchOwnWallet(session: Session, network: Network): Promise<void> {
  await switchNetwork((await injectedWallet(session)).provider, network);
}
