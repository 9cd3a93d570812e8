import { bigint, boolean, index, integer, text } from 'drizzle-orm/pg-core';
import { userRef } from '#server/people/profiles/tables.ts';
import { instant, schema } from '#server/platform/db/columns.ts';

/** One GitHub account for a user, and one user for an account. */
export const githubAccounts = schema.table('github_accounts', {
  userId: userRef().primaryKey(),
  githubId: bigint({ mode: 'number' }).notNull().unique(),
  /** As last seen. People rename themselves, so only the id identifies the account. */
  login: text().notNull(),
  accountCreatedAt: instant().notNull(),
  linkedAt: instant().notNull(),
});

/** A user proved a GitHub account that another has. They may have lost that account's wallet. */
export const placeRequests = schema.table(
  'place_requests',
  {
    userId: userRef().primaryKey(),
    fromId: userRef().notNull(),
    githubId: bigint({ mode: 'number' }).notNull(),
    login: text().notNull(),
    state: text().$type<'proved' | 'asked' | 'declined' | 'moved'>().notNull(),
    note: text().notNull().default(''),
    /** Those whose ownership or team the move changed, so that undoing it takes no others. */
    projectIds: integer().array().notNull().default([]),
    provedAt: instant().notNull(),
  },
  (request) => [index().on(request.fromId)],
);

/** An OAuth flow. It is kept for a while after it ends, so that a late callback finds its way back. */
export const oauthAttempts = schema.table(
  'github_visits',
  {
    state: text().primaryKey(),
    process: text().$type<'connect' | 'login' | 'prove'>().notNull(),
    /** Who may finish it. Null for a sign-in. */
    userId: userRef(),
    verifier: text().notNull(),
    redirectUri: text().notNull(),
    next: text().notNull(),
    projectId: integer(),
    isSpent: boolean().notNull().default(false),
    startedAt: instant().notNull(),
  },
  (attempt) => [index().on(attempt.startedAt)],
);

export const gistChallenges = schema.table('gist_challenges', {
  userId: userRef().primaryKey(),
  code: text().notNull(),
});

/** Only a way to sign in: staking needs the account's Ethereum wallet. */
export const solanaAccounts = schema.table('solana_accounts', {
  userId: userRef().primaryKey(),
  address: text().notNull().unique(),
});
