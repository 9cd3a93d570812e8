import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  integer,
  primaryKey,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { Mission } from '#domain/api/types.ts';
import { userRef } from '#server/people/profiles/tables.ts';
import { address, instant, schema, wei } from '#server/platform/db/columns.ts';

/** Also the prize ledger: a user's share of the pool goes by the sum of their `prizeCredited`. */
export const missionClaims = schema.table(
  'mission_claims',
  {
    userId: userRef().notNull(),
    /** As the API has it: the mission's name, with its week or project. */
    missionId: text().notNull(),
    /** A `grant` is an organiser's, and its reason is the `prizeNote`. */
    name: text().$type<Mission['mission']['name'] | 'grant'>().notNull(),
    /** What was on offer at the time. */
    prize: integer().notNull(),
    bp: wei().notNull(),
    prizeCredited: integer().notNull(),
    prizeNote: text(),
    /** The prize waits for an eligible GitHub account. */
    isHeld: boolean().notNull().default(false),
    /** Credited by release 0.1.0, which promised it in full. */
    isFirm: boolean().notNull().default(false),
    /** Why an organiser voided the credit. */
    voidReason: text(),
    /** What the latest settlement counted of the credit. */
    settledCredit: integer(),
    /** The account that earned the credit, if there was any. It stays when that is unlinked. */
    githubId: bigint({ mode: 'number' }),
    claimedAt: instant().notNull(),
  },
  (claim) => [
    primaryKey({ columns: [claim.userId, claim.missionId] }),
    index().on(claim.missionId),
    uniqueIndex('mission_claims_credited')
      .on(claim.githubId, claim.missionId)
      .where(sql`github_id is not null`),
  ],
);

export type MissionClaim = typeof missionClaims.$inferSelect;

/** The copy of the demo contract that a builder proved for the starter mission. */
export const demoContracts = schema.table('demo_contracts', {
  userId: userRef().primaryKey(),
  address: address().notNull().unique(),
  verifiedAt: instant().notNull(),
});

/** The GitHub accounts of an excluded user. They stay excluded, whichever wallet links them next. */
export const excludedGithubAccounts = schema.table(
  'excluded_github_accounts',
  {
    githubId: bigint({ mode: 'number' }).notNull(),
    userId: userRef().notNull(),
  },
  (account) => [primaryKey({ columns: [account.githubId, account.userId] })],
);
