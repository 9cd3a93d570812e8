import type { PgColumn } from 'drizzle-orm/pg-core';
import { builders } from '#server/building/builders/tables.ts';
import { BUILDING_ROWS } from '#server/building/personal-rows.ts';
import { projects } from '#server/building/projects/tables.ts';
import { auditLog } from '#server/contest/audit/tables.ts';
import { comments } from '#server/feed/comments/tables.ts';
import { likes } from '#server/feed/likes/tables.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { keptWallets } from '#server/identity/kept-wallets/tables.ts';
import { IDENTITY_ROWS } from '#server/identity/personal-rows.ts';
import { PEOPLE_ROWS } from '#server/people/personal-rows.ts';
import { faucetDraws } from '#server/points/faucet/tables.ts';
import { awardShares, awards, teamSplits } from '#server/scoring/awards/tables.ts';
import { indexSubjects } from '#server/scoring/build-index/tables.ts';
import { judges, reviews } from '#server/scoring/judging/tables.ts';
import {
  demoContracts,
  excludedGithubAccounts,
  missionClaims,
} from '#server/scoring/missions/tables.ts';
import { payoutAddresses, prizePayments, settledShares } from '#server/scoring/results/tables.ts';
import { banParts } from '../admin/tables.ts';
import { reports } from '../reports/tables.ts';
import { privateDetails } from './tables.ts';

/**
 * What deleting an account does to each column that refers to it. A test finds any left out.
 * A person's download holds the rows that each of them finds.
 * Each area deletes its own rows: a new column joins the list in its `personal-rows.ts`.
 */
export const PERSONAL_DATA: Record<'deleted' | 'emptied' | 'kept', PgColumn[]> = {
  deleted: [
    ...IDENTITY_ROWS,
    ...PEOPLE_ROWS,
    ...BUILDING_ROWS,
    likes.userId,
    teamSplits.userId,
    indexSubjects.userId,
    // The marks stay, with neither the judge's name nor their words.
    judges.userId,
    reviews.writerId,
    privateDetails.userId,
    reports.reporterId,
  ],
  /** Tombstones, and the pools that people must still be able to unstake from. */
  emptied: [posts.userId, comments.userId, projects.ownerId, builders.userId],
  /** What an organiser did, and what was paid out, which `handOverWallet` must move. */
  kept: [
    faucetDraws.userId,
    missionClaims.userId,
    awards.userId,
    awardShares.userId,
    demoContracts.userId,
    excludedGithubAccounts.userId,
    auditLog.actorId,
    auditLog.subjectId,
    // Unreadable here, and perhaps the only way to the stakes that the wallet still has.
    keptWallets.userId,
    banParts.userId,
    // A settled share is still owed to someone who has left.
    payoutAddresses.userId,
    settledShares.userId,
    prizePayments.userId,
  ],
};
