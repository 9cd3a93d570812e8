import { sql } from 'drizzle-orm';
import { boolean, doublePrecision, integer, jsonb, text, uuid } from 'drizzle-orm/pg-core';
import type { Address } from 'viem';
import type { Contest, Mission } from '#domain/api/types.ts';
import type { Period } from '#domain/time.ts';
import type { Deployment } from '#server/platform/chain/connect.ts';
import { instant, schema, wei } from '#server/platform/db/columns.ts';

type MissionRewards = Partial<Record<Mission['mission']['name'], { prize?: number; bp?: number }>>;

/** From when a backup was made until it was served again, or for now until it was restored. */
export interface LostTime extends Period {
  isServed: boolean;
}

/** One row: a database holds one contest. */
export const contests = schema.table('contests', {
  id: integer().primaryKey().default(1),
  directoryUuid: uuid().notNull().defaultRandom(),
  name: text().notNull(),
  title: text().notNull(),
  content: text().notNull(),
  startedAt: instant().notNull(),
  endedAt: instant().notNull(),
  /** The end that the console last ordered. `endedAt` follows the contract. */
  orderedEnd: instant(),
  /** The schedule, which only the console sets. */
  submissionsCloseAt: instant(),
  judgingStartsAt: instant(),
  winnersAt: instant(),
  /** One for each restore, oldest first. */
  lostTimes: jsonb().$type<LostTime[]>().notNull().default([]),
  tracks: jsonb().$type<Contest['tracks']>().notNull(),
  maxSubmissions: integer().notNull(),
  prize: doublePrecision(),
  /** The most prize credit that counts for one person. */
  prizeCap: integer(),
  isFeedEnabled: boolean().notNull().default(false),
  isProgramEnabled: boolean().notNull().default(false),
  /** Joining the community takes a code, and only its members can join the whitelist. */
  isInviteOnly: boolean().notNull().default(false),
  isDemo: boolean().notNull().default(false),
  /** The wallets that may use the console, with their checksums. */
  organisers: jsonb().$type<Address[]>().notNull().default([]),
  deployment: jsonb().$type<Deployment>().notNull(),
  /** The Staking contract's `rate` and `cap`, which never change. */
  emissionRate: wei().notNull(),
  emissionCap: wei().notNull(),
  faucetAmount: wei().notNull(),
  /** Without them, both go by the chain's price, and the second by `expectedPeople` too. */
  faucetGas: wei(),
  faucetDailyGas: wei(),
  expectedPeople: integer().notNull().default(250),
  /** How many of `expectedPeople`. */
  expectedBuilders: integer().notNull().default(50),
  /** BP for joining the whitelist; 0 for none. */
  initialReward: wei().notNull().default(sql`0`),
  /** How many attestations the operator pays the gas for in a UTC day. */
  gasFreeDailyClaims: integer().notNull().default(500),
  /** Without it, missions start with the contest. */
  missionsStartAt: instant(),
  /** Whole units of the prize and whole BP, for the missions whose defaults are not wanted. */
  missionRewards: jsonb().$type<MissionRewards>().notNull().default({}),
});
