import { parseEther } from 'viem';
import { BP, DEFAULT_CAP, rateForTurnout } from '#domain/points/staking.ts';
import { DAY, SECOND, WEEK } from '#domain/time.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import type { Plan } from './plan.ts';

export type Terms = Omit<ContestRow, 'id' | 'directoryUuid' | 'deployment'>;

const TITLE = 'Builder Economy Contest';
const PRIZE = 10_000;

const CAMPAIGN = {
  title: TITLE,
  description:
    'Back a builder with free testnet points, and share the rewards that their work brings in.',
  chat_url: 'https://example.org/',
  prize_total: PRIZE,
  prize_unit: '$',
  rules: [
    'BP are testnet points with no cash value. The faucet sends 1,000 BP every 24 hours.',
    'Stake on up to 32 builders and projects at a time, and unstake whenever you like.',
    'A pool earns by its stake and its build index: 80% goes to its scouts and 20% to its builder.',
    'Rewards can be claimed every 2 hours, also after the contest has ended.',
    'Missions pay BP and a share of the prize. The prize needs a GitHub account at least 30 days old.',
    'This is a demo: its people, their work and its prize are invented.',
  ].join('\n'),
};

/** A contest in its fifth week, with twelve to go. */
export function demoTerms(
  { rounds, organisers = [] }: Pick<Plan, 'rounds'> & Partial<Plan>,
  now: number,
): Terms {
  const today = now - (now % SECOND);
  const weightedStake = rounds
    .flat()
    .reduce((sum, { amount, pool }) => sum + amount * BigInt(pool.weight), 0n);
  return {
    name: 'demo',
    title: TITLE,
    content: JSON.stringify(CAMPAIGN),
    startedAt: new Date(today - 4 * WEEK - DAY),
    endedAt: new Date(today + 12 * WEEK - DAY),
    orderedEnd: null,
    submissionsCloseAt: null,
    judgingStartsAt: null,
    winnersAt: null,
    lostTimes: [],
    tracks: [
      { id: 1, name: 'payments', title: 'Payments' },
      { id: 2, name: 'tooling', title: 'Tooling' },
      { id: 3, name: 'gaming', title: 'Gaming' },
      { id: 4, name: 'public-goods', title: 'Public goods' },
    ],
    maxSubmissions: 3,
    prize: PRIZE,
    isFeedEnabled: true,
    isProgramEnabled: true,
    isInviteOnly: false,
    isDemo: true,
    organisers: organisers.map(({ account }) => account.address),
    // Just short of what would hold the yield at its cap, so that each new stake moves the APR.
    emissionRate: rateForTurnout((weightedStake * 96n) / 100n),
    emissionCap: DEFAULT_CAP,
    faucetAmount: 1000n * BP,
    faucetGas: parseEther('0.1'),
    faucetDailyGas: parseEther('100'),
    expectedPeople: 250,
    expectedBuilders: 50,
    prizeCap: null,
    initialReward: 100n * BP,
    gasFreeDailyClaims: 500,
    missionsStartAt: null,
    missionRewards: {},
  };
}
