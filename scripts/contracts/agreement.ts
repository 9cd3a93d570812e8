import assert from 'node:assert/strict';
import { getContract } from 'viem';
import {
  afterStaking,
  aprPercent,
  BP,
  CLAIM_INTERVAL,
  MAX_POSITIONS,
  POOL_KIND,
  rateForTurnout,
  weeklyReward,
} from '#domain/points/staking.ts';
import { SECOND } from '#domain/time.ts';
import {
  deployContest,
  mined,
  type ScratchChain,
  skip,
  startScratchChain,
} from './scratch-chain.ts';

const WEEK_SECONDS = 7n * 86_400n;
const WEIGHT = 27;
const BUILDER = '0x000000000000000000000000000000000000b001';

/** Throws unless the contracts pay what domain/points/staking.ts promises, at the cap and diluted. */
export async function checkAgreement(): Promise<void> {
  const { client, stop } = await startScratchChain();
  try {
    await checkWeekOfStaking(client, 1000n * BP);
    await checkWeekOfStaking(client, 777_777n * BP);
  } finally {
    stop();
  }
  console.log('The committed contracts agree with domain/points/staking.ts.');
}

async function checkWeekOfStaking(client: ScratchChain['client'], amount: bigint): Promise<void> {
  const deployment = await deployContest(client, rateForTurnout(1_000_000n * BP));
  const account = deployment.operator;
  const points = getContract({ ...deployment.points, client });
  const staking = getContract({ ...deployment.staking, client });
  const getter = getContract({ ...deployment.getter, client });
  assert.equal(Number(await staking.read.CLAIM_INTERVAL()) * SECOND, CLAIM_INTERVAL);
  assert.equal(Number(await staking.read.MAX_POSITIONS()), MAX_POSITIONS);

  const kind = POOL_KIND.builder;
  const options = { account, gas: 1_000_000n };
  await mined(client, points.write.grant([`0x${'01'.repeat(32)}`, account, amount], options));
  await mined(client, staking.write.openPools([kind, [BUILDER], [WEIGHT]], options));
  const promised = afterStaking(await getter.read.getEmission(), WEIGHT, amount);
  await mined(client, staking.write.stake([kind, BUILDER, amount], options));
  await skip(client, WEEK_SECONDS);

  const { stakingClaimable } = await getter.read.getUserRewardStats([account]);
  assert.equal(stakingClaimable, weeklyReward(promised, WEIGHT, amount));
  const paidApr = (Number(stakingClaimable) / Number(amount)) * (365 / 7) * 100;
  const shownApr = aprPercent(promised, WEIGHT);
  assert.ok(Math.abs(paidApr - shownApr) < 0.01, `${shownApr}% was shown, ${paidApr}% paid.`);
}
