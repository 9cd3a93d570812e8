import type { PgColumn } from 'drizzle-orm/pg-core';
import { builders } from '#server/building/builders/tables.ts';
import { pastTeammates, projects, projectTeammates } from '#server/building/projects/tables.ts';
import { repoChallenges } from '#server/building/repos/tables.ts';
import { auditLog } from '#server/contest/audit/tables.ts';
import { comments } from '#server/feed/comments/tables.ts';
import { likes } from '#server/feed/likes/tables.ts';
import { posts } from '#server/feed/posts/tables.ts';
import {
  gistChallenges,
  githubAccounts,
  githubVisits,
  solanaAccounts,
} from '#server/identity/connections/tables.ts';
import { emails, passwords } from '#server/identity/emails/tables.ts';
import { logins } from '#server/identity/passport/tables.ts';
import { memberLikes, members } from '#server/people/community/tables.ts';
import { follows } from '#server/people/follows/tables.ts';
import { intentSequences } from '#server/people/intents/tables.ts';
import { views, viewTotals, visits } from '#server/people/profile-views/tables.ts';
import { achievements, pictures } from '#server/people/profiles/tables.ts';
import { entries, resumes } from '#server/people/resumes/tables.ts';
import { uploads } from '#server/people/uploads/tables.ts';
import { faucetDraws } from '#server/points/faucet/tables.ts';
import { indexSubjects } from '#server/scoring/build-index/tables.ts';
import {
  demoContracts,
  excludedGithubAccounts,
  missionClaims,
} from '#server/scoring/missions/tables.ts';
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
