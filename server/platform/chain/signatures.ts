import { type Address, type Hex, verifyMessage } from 'viem';
import type { Chain } from './connect.ts';
import { hasRoom } from './endpoints.ts';
import { SHARE } from './quota.ts';

/** A plain key is checked here, so it works while the chain is down. A contract wallet is asked. */
export async function isSignedBy(
  chain: Chain,
  signed: { address: Address; message: string; signature: Hex },
): Promise<boolean> {
  if (await verifyMessage(signed).catch(() => false)) return true;
  return hasRoom(chain, SHARE.reads) && chain.client.verifyMessage(signed).catch(() => false);
}
