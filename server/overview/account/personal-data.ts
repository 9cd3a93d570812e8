import type { PgColumn } from 'drizzle-orm/pg-core';
import { auditLog } from '../admin/tables.ts';
import { indexSubjects } from '../build-index/tables.ts';
import { builders } from '../builders/tables.ts';
import { comments } from '../comments/tables.ts';
import {
  gistChallenges,
  githubAccounts,
  githubVisits,
  solanaAccounts,
} from '../connections/tables.ts';
import { emails, passwords } from '../emails/tables.ts';
import { memberLikes, members } from '../events/tables.ts';
import { faucetDraws } from '../faucet/tables.ts';
import { follows } from '../follows/tables.ts';
import { intentSequences } from '../intents/tables.ts';
import { likes } from '../likes/tables.ts';
import { demoContracts, excludedGithubAccounts, missionClaims } from '../missions/tables.ts';
import { logins } from '../passport/tables.ts';
import { posts } from '../posts/tables.ts';
import { achievements, pictures } from '../profiles/tables.ts';
import { pastTeammates, projects, projectTeammates } from '../projects/tables.ts';
import { repoChallenges } from '../repos/tables.ts';
import { entries, resumes } from '../resumes/tables.ts';
import { uploads } from '../uploads/tables.ts';
import { views, viewTotals, visits } from '../visits/tables.ts';
import { privateDetails } from './tables.ts';

/** What deleting an account does to each column that refers to it. A test finds any left out. */
export const PERSONAL_DATA: Record<'deleted' | 'emptied' | 'kept', PgColumn[]> = {
  deleted: [
    logins.userId,
    emails.userId,
    passwords.userId,
    githubAccounts.userId,
    githubVisits.userId,
    gistChallenges.userId,
    solanaAccounts.userId,
    privateDetails.userId,
    pictures.userId,
    achievements.userId,
    follows.followerId,
    follows.followeeId,
    likes.userId,
    uploads.userId,
    intentSequences.userId,
    projectTeammates.userId,
    pastTeammates.userId,
    repoChallenges.userId,
    indexSubjects.userId,
    members.userId,
    memberLikes.userId,
    memberLikes.likerId,
    resumes.userId,
    entries.userId,
    viewTotals.userId,
    views.userId,
    visits.userId,
    visits.visitorId,
  ],
  /** Tombstones, and the pools that people must still be able to unstake from. */
  emptied: [posts.userId, comments.userId, projects.ownerId, builders.userId],
  /** What was paid out, so that it is not paid again, and what an organiser did. */
  kept: [
    faucetDraws.userId,
    missionClaims.userId,
    demoContracts.userId,
    excludedGithubAccounts.userId,
    auditLog.actorId,
  ],
};
