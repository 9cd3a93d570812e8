import { setImmediate } from 'node:timers/promises';
import { type Address, getContractAddress, type Hex, parseAbi } from 'viem';
import { said } from '#domain/language/t.ts';
import { sameAddress, shortAddress } from '#domain/points/staking.ts';
import { NEEDS_WALLET } from '#domain/text/messages.ts';
import type { Chain } from '#server/platform/chain/connect.ts';
import { atHead } from '#server/platform/chain/lag.ts';
import { isChainOutage } from '#server/platform/chain/outage.ts';

const OWNABLE = parseAbi(['function owner() view returns (address)']);

/** How many of a wallet's latest transactions are searched for the one that made the contract. */
const NONCES_SEARCHED = 10_000;
const NONCES_BETWEEN_PAUSES = 250;

export type Proof = { code: Hex; reason: null } | { code?: undefined; reason: string };

/** Whether there is a contract at `address` that one of `wallets` created or is the owner of. */
export async function proveControl(
  chain: Chain,
  address: Address,
  wallets: Address[],
): Promise<Proof> {
  if (wallets.length === 0) return { reason: NEEDS_WALLET };
  const code = await atHead(chain, (blockNumber) => chain.client.getCode({ address, blockNumber }));
  if (!code)
    return {
      reason: said('There is no contract at this address on {chain}.', {
        chain: chain.network.name,
      }),
    };
  const owner = await ownerOf(chain, address);
  for (const wallet of wallets) {
    if (sameAddress(owner, wallet) || (await wasCreatedBy(chain, address, wallet))) {
      return { code, reason: null };
    }
  }
  const tried = [...new Set(wallets.map(shortAddress))].join(' or ');
  const reason = owner
    ? said('This contract was not deployed by {tried}, and its owner() is {owner}.', {
        tried,
        owner: shortAddress(owner),
      })
    : said('This contract was not deployed by {tried}, and it has no owner().', { tried });
  return { reason };
}

async function ownerOf(chain: Chain, address: Address): Promise<Address | undefined> {
  try {
    return await atHead(chain, (blockNumber) =>
      chain.client.readContract({ address, abi: OWNABLE, functionName: 'owner', blockNumber }),
    );
  } catch (error) {
    // A contract without the function fails in many ways. Only a silent node is not its answer.
    if (isChainOutage(error)) throw error;
    return undefined;
  }
}

/** A contract's address follows from its creator and their nonce, so no history is needed. */
async function wasCreatedBy(chain: Chain, address: Address, from: Address): Promise<boolean> {
  const sent = await atHead(chain, (blockNumber) =>
    chain.client.getTransactionCount({ address: from, blockNumber }),
  );
  for (let back = 1; back <= Math.min(sent, NONCES_SEARCHED); back += 1) {
    if (sameAddress(getContractAddress({ from, nonce: BigInt(sent - back) }), address)) return true;
    if (back % NONCES_BETWEEN_PAUSES === 0) await setImmediate();
  }
  return false;
}
