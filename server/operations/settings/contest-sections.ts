import { z } from 'zod';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { MISSION_NAMES } from '#server/scoring/missions/catalogue.ts';
import { coins, decimal, moment, slug, webAddress, whole, words } from './fields.ts';

const MILLION = 1_000_000;
const BILLION = 1000 * MILLION;

export const tracks = z
  .array(z.strictObject({ name: slug, title: words(60) }))
  .min(1, 'must list at least one track')
  .refine(
    (all) => new Set(all.map(({ name }) => name)).size === all.length,
    'must not use a name twice',
  )
  .describe('Projects stay with a track’s name, so its title is free to change.');

// These have settings of their own.
const { title, prize_total, prize_unit, prize_currency, chat_url, rules, ...texts } = readPageTexts(
  {
    title: '',
    content: '{}',
    prize: null,
  },
);

export const campaign = z
  .strictObject({
    ...Object.fromEntries(Object.keys(texts).map((key) => [key, words(2000).optional()])),
    rules: z.array(words(2000)).optional().describe('One rule an entry.'),
    chat_url: webAddress.optional(),
  })
  .describe('The page’s texts. Each one that is left out has a default.');

export const prize = z.strictObject({
  total: whole(0, BILLION).describe('The pool that missions draw on. You pay it yourself.'),
  max_per_person: whole(1, BILLION)
    .nullable()
    .default(null)
    .describe('The most credit that counts for one person. With null, there is no cap.'),
  unit: words(12).default(prize_unit),
  currency: words(12).default(prize_currency),
});

const missionReward = z.strictObject({
  prize: whole(0, BILLION).exactOptional().describe('Credited to the prize ledger.'),
  bp: whole(0, MILLION).exactOptional(),
});

export const missions = z.strictObject({
  starts_at: moment.nullable().default(null).describe('With null, they start with the contest.'),
  rewards: z
    .strictObject(Object.fromEntries(MISSION_NAMES.map((name) => [name, missionReward.optional()])))
    .default({}),
});

export const rewards = z.strictObject({
  weekly_budget: coins(1, BILLION).describe('Fixed at deploy. BP for all pools together, a week.'),
  max_apr: decimal(1, MILLION)
    .default(600)
    .describe('Fixed at deploy. The most that stakers earn, in percent, at build index 100.'),
  expected_scouts: whole(1, MILLION)
    .default(200)
    .describe('Sizes the faucet’s gas, the missions’ cost and deploy’s warnings.'),
  expected_builders: whole(1, MILLION).default(50).describe('Likewise.'),
  initial_reward: coins(0, MILLION).prefault(100).describe('BP for joining the whitelist.'),
});

export const faucet = z.strictObject({
  amount: coins(1, MILLION).prefault(1000).describe('BP a draw, every 24 hours.'),
  gas: coins(0, 1000)
    .nullable()
    .default(null)
    .describe(
      'The chain’s coin that a draw fills a wallet up to. With null, it goes by the price.',
    ),
  daily_gas: coins(0, MILLION)
    .nullable()
    .default(null)
    .describe('The most gas money given in a UTC day. With null, twice what the turnout takes.'),
  gas_free_daily_claims: whole(0, MILLION)
    .default(500)
    .describe('How many attestations the operator pays the gas for in a UTC day.'),
});
