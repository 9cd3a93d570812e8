import { BP, rateForTurnout, WEEK_SECONDS } from '#domain/points/staking.ts';
import { dateOf, WEEK } from '#domain/time.ts';
import { MISSION_NAMES, MISSIONS } from '#server/scoring/missions/catalogue.ts';
import { TYPICAL_INDEX, typicalStake } from '../deployment/reach.ts';
import { BUILT_IN_CHAINS } from './chains.ts';
import { moment } from './fields.ts';
import type { TypedSettings } from './schema.ts';

export interface Choices {
  title: string;
  url: string;
  starts?: string;
  ends?: string;
  chain: number;
  rpc?: string[];
  organiser?: string[];
  prize: number;
  scouts: number;
}

const FAUCET_AMOUNT = 1000;
const LENGTH = 12 * WEEK;

/** What lets this many typical scouts earn the top rate, rounded up to a thousand. */
function weeklyBudgetFor(scouts: number): number {
  const weighted = BigInt(scouts * TYPICAL_INDEX) * typicalStake(BigInt(FAUCET_AMOUNT) * BP);
  const weekly = (rateForTurnout(weighted) * WEEK_SECONDS) / BP;
  return Math.ceil(Number(weekly) / 1000) * 1000;
}

function chainFor({ chain: id, rpc }: Choices): TypedSettings['chain'] {
  const builtIn = BUILT_IN_CHAINS[id];
  const toFillIn = { name: `Chain ${id}`, currency_symbol: 'ETH', is_testnet: false };
  return { id, ...(!builtIn && toFillIn), rpc_urls: rpc ?? builtIn?.rpc_urls ?? [] };
}

function nameFor(title: string): string {
  const plain = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (
    plain
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 40) ?? 'contest'
  );
}

/** A new settings file, with the settings that an organiser is likely to change spelled out. */
export function templateFor(choices: Choices, now: number): TypedSettings {
  const starts_at = choices.starts ?? dateOf(now);
  const start = moment.safeParse(starts_at).data?.getTime() ?? now;
  const missionRewards = MISSION_NAMES.map((name) => {
    const { prize, bp } = MISSIONS[name];
    return [name, { prize, bp }];
  });
  return {
    public_url: choices.url,
    name: nameFor(choices.title),
    title: choices.title,
    starts_at,
    ends_at: choices.ends ?? dateOf(start + LENGTH),
    organisers: choices.organiser ?? [],
    tracks: [{ name: 'open', title: 'Open' }],
    max_submissions: 3,
    feed: true,
    programs: true,
    campaign: {},
    prize: { total: choices.prize, max_per_person: null, unit: '$', currency: 'USDT' },
    missions: { starts_at: null, rewards: Object.fromEntries(missionRewards) },
    rewards: {
      weekly_budget: weeklyBudgetFor(choices.scouts),
      max_apr: 600,
      expected_scouts: choices.scouts,
      expected_builders: Math.ceil(choices.scouts / 4),
      initial_reward: 100,
    },
    faucet: { amount: FAUCET_AMOUNT, gas: null, daily_gas: null, gas_free_daily_claims: 500 },
    chain: chainFor(choices),
    keystore: 'operator.keystore.json',
    server: { host: '127.0.0.1', port: 4173, trusted_proxies: ['loopback'] },
    mail: { smtp_url: null, from: null },
  };
}
