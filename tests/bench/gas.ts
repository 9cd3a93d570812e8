import { type Address, parseEther, toHex } from 'viem';
import { BP, MAX_POSITIONS, POOL_KIND, rateForTurnout } from '#domain/points/staking.ts';
import {
  deployContest,
  mined,
  type ScratchChain,
  skip,
  startScratchChain,
} from '#scripts/contracts/scratch-chain.ts';
import type { Figure } from './figure.ts';

const wallet = (n: number): Address => toHex(0xb00000 + n, { size: 20 });
const kind = POOL_KIND.builder;

/** What a newcomer's stakes cost, by their receipts, once each of `count` pools holds a stake. */
async function stakeAmong({ client }: ScratchChain, count: number) {
  const { operator, points, staking, getter } = await deployContest(
    client,
    rateForTurnout(10n ** 7n * BP),
  );
  await client.setAutomine(false);
  const mine = () => client.mine({ blocks: 1 });

  async function fund(account: Address) {
    await client.setBalance({ address: account, value: parseEther('1') });
    const args = [toHex(BigInt(account), { size: 32 }), account, 1000n * BP] as const;
    await client.writeContract({ ...points, functionName: 'grant', args, account: operator });
    await mine();
  }
  function stake(account: Address, target: Address) {
    const call = { functionName: 'stake', args: [kind, target, 10n * BP] } as const;
    return client.writeContract({ ...staking, ...call, account, gas: 500_000n });
  }

  for (let first = 0; first < count; first += MAX_POSITIONS) {
    const length = Math.min(MAX_POSITIONS, count - first);
    const pools = Array.from({ length }, (_, n) => wallet(first + n));
    const open = { functionName: 'openPools', args: [kind, pools, pools.map(() => 27)] } as const;
    await client.writeContract({ ...staking, ...open, account: operator, gas: 5_000_000n });
    await mine();
    const scout = wallet(100_000 + first);
    await fund(scout);
    for (const pool of pools) await stake(scout, pool);
    await mine();
  }
  const staked = await client.readContract({ ...getter, functionName: 'getTotalStakingAmount' });
  if (staked !== BigInt(count) * 10n * BP) throw new Error('Some pools hold no stake.');

  const newcomer = wallet(200_000);
  await fund(newcomer);
  async function gasOf(pool: Address) {
    await skip(client, 60n);
    const sent = stake(newcomer, pool);
    await sent.then(mine);
    return (await mined(client, sent)).gasUsed;
  }
  return {
    'an account’s first': await gasOf(wallet(0)),
    'adding to a position': await gasOf(wallet(0)),
    'a further position': await gasOf(wallet(1)),
  };
}

async function onFreshChain(count: number) {
  const chain = await startScratchChain();
  return Object.entries(await stakeAmong(chain, count).finally(chain.stop));
}

export async function measure(): Promise<Figure[]> {
  const few = Object.fromEntries(await onFreshChain(10));
  return (await onFreshChain(1000)).map(([name, gas]) => ({
    name: `Gas for a stake, ${name}`,
    value: `${gas.toLocaleString('en')} with 1,000 pools`,
    baseline: `${few[name].toLocaleString('en')} with 10`,
    target: '≤ 200,000, and the same',
    holds: gas <= 200_000n && gas === few[name],
  }));
}
