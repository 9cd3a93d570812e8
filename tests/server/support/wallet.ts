import {
  type Address,
  createTestClient,
  createWalletClient,
  getContract,
  type Hash,
  http,
  publicActions,
} from 'viem';
import { foundry } from 'viem/chains';
import { getterAbi } from '#domain/abi/getter.ts';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { untilLive } from './live.ts';
import type { User } from './users.ts';

/** The user's wallet, which reaches the chain through the server's proxy as the page does. */
export async function walletOf(user: User) {
  const contest = await user.read('/api/contests/current');
  const client = createWalletClient({
    account: user.account,
    chain: foundry,
    transport: http(`${user.url}/api/json-rpc/${foundry.id}`, { retryCount: 0 }),
    pollingInterval: 20,
    cacheTime: 0,
  }).extend(publicActions);
  const staking = getContract({ address: contest.stake_contract.address, abi: stakingAbi, client });
  const points = getContract({ address: contest.points_contract.address, abi: pointsAbi, client });
  const getter = getContract({ address: contest.getter_contract.address, abi: getterAbi, client });

  async function mined(sent: Promise<Hash>) {
    const receipt = await client.waitForTransactionReceipt({ hash: await sent });
    if (receipt.status !== 'success') throw new Error('The transaction reverted.');
    return receipt;
  }

  // An estimate falls short if the second changes before the block is mined.
  const gas = { gas: 1_500_000n };
  return {
    client,
    staking,
    getter,
    mined,
    /** Builders' and projects' together. */
    async totalStaked() {
      return (await staking.read.totalStaked([0n])) + (await staking.read.totalStaked([1n]));
    },
    points: () => points.read.balanceOf([user.address]),
    gas: () => client.getBalance({ address: user.address }),
    stake: (target: Address, amount: bigint) =>
      mined(staking.write.stake([0, target, amount], gas)),
    unstake: (target: Address, amount: bigint) =>
      mined(staking.write.unstake([0, target, amount], gas)),
    claim: () => mined(staking.write.claim(gas)),
  };
}

export const askFaucet = (user: User) =>
  user.post('/api/faucet/history', { address: user.address });

/** Draws from the faucet of a server whose jobs are running, and waits for the payout. */
export async function fund(user: User) {
  await askFaucet(user);
  await untilLive(user.url, async () => (await user.read('/api/faucet/history')).status === 'paid');
}

export function untilIndexed(user: User, { blockNumber }: { blockNumber: bigint }) {
  const indexed = async () => (await user.read('/api/staking/history')).indexed_block;
  return untilLive(user.url, async () => (await indexed()) >= blockNumber);
}

/** anvil's own controls, which the proxy refuses. */
export function chainControls(chainUrl: string) {
  return createTestClient({ mode: 'anvil', transport: http(chainUrl), cacheTime: 0 }).extend(
    publicActions,
  );
}
