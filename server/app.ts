import { except } from 'hono/combine';
import { uploadImage } from '#domain/api/uploads.ts';
import { RELAY_JOB, relayJob, relayMirror } from '#server/building/attestations/relay.ts';
import { attestationRoutes } from '#server/building/attestations/routes.ts';
import { builderRoutes } from '#server/building/builders/routes.ts';
import { contractProofRoutes } from '#server/building/contract-proofs/routes.ts';
import { coverRoutes } from '#server/building/covers/routes.ts';
import { attestationMirror } from '#server/building/onboarding/mirror.ts';
import { onboardingRoutes } from '#server/building/onboarding/routes.ts';
import { rememberTeamWallet } from '#server/building/projects/past-team.ts';
import { ownProject } from '#server/building/projects/project-row.ts';
import { projectRoutes } from '#server/building/projects/routes.ts';
import { repoRoutes } from '#server/building/repos/routes.ts';
import type { SampleRepos } from '#server/building/repos/suggestions.ts';
import { takeAdministeredRepos } from '#server/building/repos/verify-repos.ts';
import type { BuildingServices } from '#server/building/services.ts';
import { submissionRoutes } from '#server/building/submissions/routes.ts';
import { teamRoutes } from '#server/building/teams/routes.ts';
import { brandingRoutes } from '#server/contest/branding/routes.ts';
import { EXTEND_JOB, extendJob } from '#server/contest/contest-end/extend.ts';
import { endMirror } from '#server/contest/contest-end/mirror.ts';
import { contestRoutes } from '#server/contest/contests/routes.ts';
import { languageRoutes } from '#server/contest/languages/routes.ts';
import { programRoutes } from '#server/contest/programs/routes.ts';
import { calendarRoutes } from '#server/contest/schedule/routes.ts';
import { announcementRoutes } from '#server/feed/announcements/routes.ts';
import { commentRoutes } from '#server/feed/comments/routes.ts';
import { likeRoutes } from '#server/feed/likes/routes.ts';
import { detachPosts } from '#server/feed/posts/post-row.ts';
import { postRoutes } from '#server/feed/posts/routes.ts';
import { connectionRoutes } from '#server/identity/connections/routes.ts';
import type { ConnectionServices } from '#server/identity/connections/services.ts';
import { ALERT_JOB, alertJob } from '#server/identity/emails/alerts.ts';
import { emailRoutes } from '#server/identity/emails/routes.ts';
import { keptWalletRoutes } from '#server/identity/kept-wallets/routes.ts';
import { currentLogin } from '#server/identity/passport/enter.ts';
import { checkOrigin, identifyViewer } from '#server/identity/passport/guards.ts';
import { hashOf } from '#server/identity/passport/hash.ts';
import { passportRoutes } from '#server/identity/passport/routes.ts';
import { ERASE_JOB, eraseJob } from '#server/overview/account/erase-job.ts';
import { handOverWallet } from '#server/overview/account/hand-over.ts';
import { accountRoutes } from '#server/overview/account/routes.ts';
import { END_JOB, endJob, endOrderMirror } from '#server/overview/admin/end-contest.ts';
import { adminRoutes } from '#server/overview/admin/routes.ts';
import { erasureRoutes } from '#server/overview/erasures/routes.ts';
import { handoverRoutes } from '#server/overview/handover/routes.ts';
import { profileModuleRoutes } from '#server/overview/profile-page/routes.ts';
import { createReminder } from '#server/overview/reminders/remind.ts';
import { reportRoutes } from '#server/overview/reports/routes.ts';
import { eraseStrayReports } from '#server/overview/reports/write-reports.ts';
import { turnoutRoutes } from '#server/overview/turnout/routes.ts';
import { avatarRoutes } from '#server/people/avatars/routes.ts';
import { enrolBuilders } from '#server/people/community/membership.ts';
import { communityRoutes } from '#server/people/community/routes.ts';
import { followRoutes } from '#server/people/follows/routes.ts';
import { checkIntentUser } from '#server/people/intents/check-user.ts';
import { invitationRoutes } from '#server/people/invitations/routes.ts';
import { BROADCAST_JOB, broadcastJob } from '#server/people/notifications/broadcast.ts';
import { pushJob } from '#server/people/notifications/push-job.ts';
import { notificationRoutes } from '#server/people/notifications/routes.ts';
import { PUSH_JOB } from '#server/people/notifications/tell.ts';
import { SUMMARY_JOB, summaryJob } from '#server/people/notifications/weekly-mail.ts';
import { profileViewRoutes } from '#server/people/profile-views/routes.ts';
import { removeOldViews } from '#server/people/profile-views/views.ts';
import { profileRoutes } from '#server/people/profiles/routes.ts';
import { resumeRoutes } from '#server/people/resumes/routes.ts';
import { removeUnattached } from '#server/people/uploads/attachments.ts';
import { uploadRoutes } from '#server/people/uploads/routes.ts';
import { createIndexer, promptly } from '#server/platform/chain/indexer.ts';
import { removeOldReplies } from '#server/platform/github/kept-replies.ts';
import { removeOldCounts } from '#server/platform/guards/rate-counter.ts';
import { identifyClient, limitRequests, limitWrites } from '#server/platform/guards/rate-limits.ts';
import { guardRoutes } from '#server/platform/guards/routes.ts';
import { securityHeaders } from '#server/platform/guards/security-headers.ts';
import type { Api } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { createApi, limitBody } from '#server/platform/http/create-api.ts';
import type { Answer } from '#server/platform/http/listen.ts';
import { serveOpenApi } from '#server/platform/http/openapi.ts';
import { inSingleFile } from '#server/platform/http/read-file.ts';
import { type Background, createBackground } from '#server/platform/jobs/background.ts';
import type { Services } from '#server/platform/services.ts';
import { faucetRoutes } from '#server/points/faucet/routes.ts';
import { payoutJob } from '#server/points/payouts/job.ts';
import { payoutMirror } from '#server/points/payouts/mirror.ts';
import { PAYOUT_JOB, reorderFailedRewards } from '#server/points/payouts/order.ts';
import { stakingMirror } from '#server/points/staking/mirror.ts';
import { POOL_SYNC_JOB, poolSyncJob } from '#server/points/staking/pool-sync.ts';
import { stakingRoutes } from '#server/points/staking/routes.ts';
import { backedMirror } from '#server/points/staking/tell-backed.ts';
import { awardRoutes } from '#server/scoring/awards/routes.ts';
import { readAfresh } from '#server/scoring/build-index/read-afresh.ts';
import { resumeTurns } from '#server/scoring/build-index/resume-turns.ts';
import { buildIndexRoutes } from '#server/scoring/build-index/routes.ts';
import { takeDueTurns } from '#server/scoring/build-index/take-turns.ts';
import { activityMirror } from '#server/scoring/contract-activity/mirror.ts';
import { createScanner } from '#server/scoring/contract-activity/scanner.ts';
import { gamingRoutes } from '#server/scoring/gaming/routes.ts';
import { judgingRoutes } from '#server/scoring/judging/routes.ts';
import { announceRanks } from '#server/scoring/leaderboards/announce.ts';
import { leaderboardRoutes } from '#server/scoring/leaderboards/routes.ts';
import { passOnExclusion } from '#server/scoring/missions/forfeits.ts';
import { grantHeldCredit } from '#server/scoring/missions/held-credit.ts';
import {
  RECOVER_JOB,
  recoverClaims,
  recoverJob,
  resumeAfterRestore,
} from '#server/scoring/missions/recover-claims.ts';
import { missionRoutes } from '#server/scoring/missions/routes.ts';
import {
  CLAIMABLE_JOB,
  claimableJob,
  claimableMirror,
} from '#server/scoring/missions/tell-claimable.ts';
import { scoutMirror } from '#server/scoring/scouts/mirror.ts';
import { scoreScouts } from '#server/scoring/scouts/score-scouts.ts';
import { brandFileRoutes } from '#server/web/brand/routes.ts';
import { newsMirror } from '#server/web/live/news.ts';
import { liveRoutes } from '#server/web/live/routes.ts';
import { createMetrics } from '#server/web/monitoring/metrics.ts';
import { observeRequests } from '#server/web/monitoring/observe-requests.ts';
import { monitoringRoutes } from '#server/web/monitoring/routes.ts';
import { pageRoutes } from '#server/web/page/routes.ts';
import { previewRoutes } from '#server/web/previews/routes.ts';
import { openToWallets, RPC_PATHS, rpcRoutes } from '#server/web/rpc/routes.ts';

interface AppOptions {
  /** Holds the built page (`page/`) and its render entry (`render/`). It may be missing. */
  distFolder: string;
  /** Adds routes and middleware ahead of the subjects'. */
  extend?(api: Api, background: Background): void;
  sampleRepos?: SampleRepos;
}

export interface App {
  answer: Answer;
  background: Background;
  /** Ends the live streams and the background work. */
  stop(): Promise<void>;
}

/** Registers every subject: its routes, its jobs and its mirror of the chain. */
export function createApp(services: Services, options: AppOptions): App {
  const { distFolder, extend, sampleRepos } = options;
  const { db, wallClock } = services;
  const closing = new AbortController();
  const mirrors = [
    stakingMirror(wallClock),
    payoutMirror(wallClock),
    attestationMirror,
    relayMirror(wallClock),
    activityMirror,
    scoutMirror,
    endMirror(wallClock, resumeTurns),
    endOrderMirror(wallClock),
    backedMirror(wallClock),
    claimableMirror(wallClock),
    newsMirror,
  ];
  const index = createIndexer(services, mirrors, closing.signal);
  const catchUp = promptly(index);
  const scanActivity = createScanner(services);
  async function scanCallers(projectIds: number[], stopping?: AbortSignal): Promise<boolean> {
    await catchUp();
    return scanActivity({ projectIds, stopping });
  }
  const handlers = {
    [PAYOUT_JOB]: payoutJob(services, catchUp),
    [RELAY_JOB]: relayJob(services, catchUp),
    [POOL_SYNC_JOB]: poolSyncJob(services, catchUp),
    [END_JOB]: endJob(services, catchUp),
    [EXTEND_JOB]: extendJob(services, catchUp),
    [RECOVER_JOB]: recoverJob(services, catchUp),
    [BROADCAST_JOB]: broadcastJob(services),
    [PUSH_JOB]: pushJob(services),
    [SUMMARY_JOB]: summaryJob(services),
    [CLAIMABLE_JOB]: claimableJob(services),
    [ALERT_JOB]: alertJob(services),
    [ERASE_JOB]: eraseJob(services),
  };
  const background = createBackground(services, {
    catchUp: index,
    async scan(stopping) {
      await scanActivity({ stopping });
    },
    readIndexes: (stopping) => takeDueTurns({ ...services, scanCallers }, stopping),
    async scoreScouts(stopping) {
      await scoreScouts(services, stopping);
      await services.exclusively('ranks', () => announceRanks(services, stopping));
    },
    handlers,
    remind: createReminder(services),
    async sweep() {
      await resumeAfterRestore(services);
      await removeUnattached(db, wallClock.now());
      await removeOldViews(db, wallClock.now());
      await eraseStrayReports(db);
      await enrolBuilders(db);
      await removeOldCounts(db, wallClock.now());
      await removeOldReplies(db, wallClock.now());
      await reorderFailedRewards(db, wallClock.now());
      await grantHeldCredit(db, services.clock.now());
      await recoverClaims(services);
    },
  });

  const building: BuildingServices = {
    ...services,
    onProjectDropping: detachPosts,
    onReleasedRepoTaken: readAfresh,
  };
  const connections: ConnectionServices = {
    ...services,
    async onGithubLinked(tx, userId) {
      await passOnExclusion(tx, userId);
      await grantHeldCredit(tx, services.clock.now(), userId);
    },
    onWalletUnlinking: rememberTeamWallet,
    onWalletReturning: handOverWallet,
    requireOwnProject: ownProject,
    proveRepos: (projectId, asOwner) => takeAdministeredRepos(building, projectId, asOwner),
  };

  const metrics = createMetrics(services);
  const api = createApi(services, [
    observeRequests(services, metrics),
    securityHeaders(services),
    identifyClient(services),
  ]);
  api.use(RPC_PATHS, openToWallets);
  api.use(uploadImage.path, inSingleFile);
  api.use('/api/*', identifyViewer(services), limitRequests, checkIntentUser);
  // Outside the API, only these ask the database.
  for (const path of ['/', '/uploads/*', '/avatars/own/*', '/attestations/*'])
    api.use(path, limitRequests);
  api.use('/api/*', except(uploadImage.path, limitBody));
  api.use('/api/*', except(RPC_PATHS, checkOrigin(services), limitWrites));
  extend?.(api, background);

  contestRoutes(api, services);
  brandingRoutes(api, services);
  languageRoutes(api, services);
  calendarRoutes(api, services);
  guardRoutes(api, services);
  passportRoutes(api, connections);
  emailRoutes(api, services);
  keptWalletRoutes(api, services);
  accountRoutes(api, services);
  erasureRoutes(api, services);
  connectionRoutes(api, connections);
  repoRoutes(api, building, sampleRepos);
  profileRoutes(api, services);
  resumeRoutes(api, services);
  profileModuleRoutes(api, services);
  profileViewRoutes(api, services);
  followRoutes(api, services);
  notificationRoutes(api, services, (c) => hashOf(currentLogin(c, services).token));
  communityRoutes(api, services);
  invitationRoutes(api, services);
  attestationRoutes(api, services);
  builderRoutes(api, services, catchUp);
  buildIndexRoutes(api, services);
  leaderboardRoutes(api, services);
  awardRoutes(api, services);
  projectRoutes(api, building);
  teamRoutes(api, services);
  handoverRoutes(api, services);
  contractProofRoutes(api, services);
  submissionRoutes(api, building);
  postRoutes(api, services);
  likeRoutes(api, services);
  commentRoutes(api, services);
  announcementRoutes(api, services);
  reportRoutes(api, services);
  turnoutRoutes(api, services);
  uploadRoutes(api, services);
  stakingRoutes(api, services);
  faucetRoutes(api, services);
  onboardingRoutes(api, services);
  missionRoutes(api, services, { catchUp, scanActivity });
  gamingRoutes(api, services);
  judgingRoutes(api, services);
  programRoutes(api, services);
  adminRoutes(api, services, { catchUp, handlers });
  rpcRoutes(api, services);
  liveRoutes(api, services, closing.signal);
  serveOpenApi(api);
  api.all('/api/*', (c) => {
    throw new ApiError(404, { code: 'no_such_route', method: c.req.method });
  });

  monitoringRoutes(api, services, { metrics, closing: closing.signal });
  avatarRoutes(api);
  coverRoutes(api);
  brandFileRoutes(api, services);
  previewRoutes(api, services);
  pageRoutes(api, services, distFolder);

  return {
    answer: (request, peer) => api.fetch(request, { peer }),
    background,
    async stop() {
      closing.abort();
      await background.stop();
    },
  };
}
