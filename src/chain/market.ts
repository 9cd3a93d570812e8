import type { Contest } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import type { Address, Market, PoolKind } from '#domain/points/staking.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { SECOND } from '#domain/time.ts';

// The three views that every visitor reads. They take and give nothing but whole words, and viem
// would be a fifth of the first screen's script. A test checks them against the ABI.

const SELECTORS = {
  getEmission: '0x4e8f3ee7',
  getTotalStakingAmount: '0x60da8758',
  getTotalStakedAmount: '0x030bbbc0',
};

const word = (value: Address | number): string => BigInt(value).toString(16).padStart(64, '0');

type View = [getter: { address: Address }, data: string];

/** Asks for the emission and then these, in one request. Gives each answer as its words. */
async function readViews(contest: Contest, views: View[]): Promise<bigint[][]> {
  const calls = [[contest.getter_contract, SELECTORS.getEmission] as View, ...views].map(
    ([{ address: to }, data], id) => ({
      jsonrpc: '2.0',
      id,
      method: 'eth_call',
      params: [{ to, data }, 'latest'],
    }),
  );
  const reply = await fetch(
    `${location.origin}/api/json-rpc/${contest.getter_contract.network.chain_id}`,
    {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(calls),
      signal: AbortSignal.timeout(10 * SECOND),
    },
  );
  const answers: { id: number; result?: string }[] = reply.ok ? await reply.json() : [];
  return calls.map(({ id }) => {
    const words = answers
      .find((answer) => answer.id === id)
      ?.result?.slice(2)
      .match(/.{64}/g);
    if (!words) throw new Error(t('The chain did not answer.'));
    return words.map((digits) => BigInt(`0x${digits}`));
  });
}

export async function readMarket(contest: Contest): Promise<Market> {
  const getters = [contest.getter_contract, contest.project_getter_contract];
  const [emission = [], ...totals] = await readViews(
    contest,
    getters.map((getter) => [getter, SELECTORS.getTotalStakingAmount]),
  );
  const [rate = 0n, cap = 0n, weightedStake = 0n, , paused, block] = emission;
  return {
    tvl: totals.flat().reduce((sum, total) => sum + total),
    emission: { rate, cap, weightedStake },
    paused: !!paused,
    block: Number(block),
  };
}

export async function readPoolTotals(
  contest: Contest,
  kind: PoolKind,
  pools: Address[],
): Promise<{ totals: readonly bigint[]; block: number }> {
  const getter =
    kind === POOL_KIND.builder ? contest.getter_contract : contest.project_getter_contract;
  // An array goes after its offset and its length.
  const data = SELECTORS.getTotalStakedAmount + [32, pools.length, ...pools].map(word).join('');
  const [[, , , , , block] = [], totals = []] = await readViews(contest, [[getter, data]]);
  return { totals: totals.slice(2), block: Number(block) };
}
