/** Prints what each call costs on anvil, and how far an estimate made a block early falls short. */
import {
  type Address,
  type EncodeFunctionDataParameters,
  encodeFunctionData,
  type Hex,
  parseEther,
  toHex,
} from 'viem';
import { stakingAbi } from '#domain/abi/staking.ts';
import {
  BP,
  CLAIM_INTERVAL,
  MAX_POSITIONS,
  POOL_KIND,
  rateForTurnout,
} from '#domain/points/staking.ts';
import { SECOND } from '#domain/time.ts';
import { deployContest, mined, skip, startScratchChain } from './scratch-chain.ts';

type Call = { account: Address; to: Address; data: Hex };

const { client, stop } = await startScratchChain();
try {
  await measureContest();
} finally {
  stop();
}

function wallet(n: number): Address {
  return toHex(0xb000 + n, { size: 20 });
}

function send(call: Call): ReturnType<typeof mined> {
  return mined(client, client.sendTransaction({ ...call, gas: 10_000_000n }));
}

/** Estimates in the block of the last transaction, then again after time has passed, and sends. */
async function measure(label: string, call: Call): Promise<void> {
  const early = await client.estimateGas({ ...call, blockTag: 'latest' });
  await skip(client, 60n);
  const needed = await client.estimateGas({ ...call, blockTag: 'latest' });
  const { gasUsed } = await mined(client, client.sendTransaction({ ...call, gas: needed }));
  const figures = [gasUsed, needed - early].map((gas) => gas.toLocaleString('en'));
  console.log(`| ${label} | ${figures.join(' | ')} |`);
}

async function measureContest(): Promise<void> {
  const { operator, points, staking } = await deployContest(client, rateForTurnout(10n ** 7n * BP));
  const [scout, rival, ada] = [wallet(100), wallet(101), wallet(0)];
  const pools = Array.from({ length: 60 }, (_, n) => wallet(n));
  const kind = POOL_KIND.builder;

  const call = (
    account: Address,
    functionName: EncodeFunctionDataParameters<typeof stakingAbi>['functionName'],
    args: unknown[] = [],
  ): Call => {
    const parameters = { abi: stakingAbi, functionName, args } as EncodeFunctionDataParameters;
    return { account, to: staking.address, data: encodeFunctionData(parameters) };
  };
  const stake = (account: Address, target: Address): Call =>
    call(account, 'stake', [kind, target, 10n * BP]);
  const weigh = (name: 'openPools' | 'setWeights', weight: number): Call =>
    call(operator, name, [kind, pools, pools.map(() => weight)]);
  const grant = (to: Address): Call => {
    const args = [toHex(BigInt(to), { size: 32 }), to, 1000n * BP] as const;
    const data = encodeFunctionData({ abi: points.abi, functionName: 'grant', args });
    return { account: operator, to: points.address, data };
  };

  for (const address of [scout, rival, ada]) {
    await client.setBalance({ address, value: parseEther('1') });
  }
  console.log('| Call | Gas used | Early estimate short by |\n|---|--:|--:|');
  await measure('`grant` to a new holder, without gas money', grant(scout));
  await send(grant(rival));
  await measure('`openPools`, 60 pools', weigh('openPools', 27));
  await measure("`stake`, the contest's first", stake(rival, ada));
  await measure("`stake`, an account's first", stake(scout, ada));
  await measure('`stake`, adding to a position', stake(scout, ada));
  await measure('`stake`, a further position', stake(scout, wallet(1)));
  await measure('`unstake`, part', call(scout, 'unstake', [kind, wallet(1), BP]));
  await measure('`unstake`, all', call(scout, 'unstake', [kind, wallet(1), 9n * BP]));
  await measure('`claim`, one position', call(rival, 'claim'));
  await send(stake(scout, ada));
  await measure('`claim`, building rewards', call(ada, 'claim'));
  for (const target of pools.slice(1, MAX_POSITIONS)) await send(stake(scout, target));
  await measure('`claim`, 32 positions', call(scout, 'claim'));

  // The worst case for an estimate: no position has earned anything since it was last written.
  await skip(client, BigInt(CLAIM_INTERVAL / SECOND));
  await client.setAutomine(false);
  for (const target of pools.slice(0, MAX_POSITIONS)) {
    await client.sendTransaction({ ...stake(scout, target), gas: 200_000n });
  }
  await client.mine({ blocks: 1 });
  await client.setAutomine(true);
  await measure('`claim`, 32 positions all staked in the last block', call(scout, 'claim'));
  await measure('`setWeights`, 60 pools', weigh('setWeights', 40));
  await measure('`setWeights`, the same weights again', weigh('setWeights', 40));
}
