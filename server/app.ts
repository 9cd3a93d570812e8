import { except } from 'hono/combine';
import { uploadImage } from '../domain/api/uploads.ts';
import { accountRoutes } from './account/routes.ts';
import { END_JOB, endJob, endOrderMirror } from './admin/end-contest.ts';
import { adminRoutes } from './admin/routes.ts';
import { avatarRoutes } from './avatars/routes.ts';
import { buildIndexRoutes } from './build-index/routes.ts';
import { takeDueTurns } from './build-index/take-turns.ts';
import { builderRoutes } from './builders/routes.ts';
import { RELAY_JOB, relayJob, relayMirror } from './campaigns/relay.ts';
import { campaignRoutes } from './campaigns/routes.ts';
import { createIndexer, promptly } from './chain/indexer.ts';
import { commentRoutes } from './comments/routes.ts';
import { connectionRoutes } from './connections/routes.ts';
import { EXTEND_JOB, extendJob } from './contest-end/extend.ts';
import { endMirror } from './contest-end/mirror.ts';
import { contestRoutes } from './contests/routes.ts';
import { activityMirror } from './contract-activity/mirror.ts';
import { createScanner } from './contract-activity/scanner.ts';
import { contractProofRoutes } from './contract-proofs/routes.ts';
import { coverRoutes } from './covers/routes.ts';
import { ALERT_JOB, alertJob } from './emails/alerts.ts';
import { emailRoutes } from './emails/routes.ts';
import { enrolBuilders } from './events/membership.ts';
import { eventRoutes } from './events/routes.ts';
import { faucetRoutes } from './faucet/routes.ts';
import { followRoutes } from './follows/routes.ts';
import { removeOldReplies } from './github/kept-replies.ts';
import { removeOldCounts } from './guards/rate-counter.ts';
import { identifyClient, limitRequests, limitWrites } from './guards/rate-limits.ts';
import { guardRoutes } from './guards/routes.ts';
import { securityHeaders } from './guards/security-headers.ts';
import type { Api } from './http/api.ts';
import { ApiError } from './http/api-error.ts';
import { createApi, limitBody } from './http/create-api.ts';
import type { Answer } from './http/listen.ts';
import { serveOpenApi } from './http/openapi.ts';
import { checkIntentUser } from './intents/check-user.ts';
import { invitationRoutes } from './invitations/routes.ts';
import { type Background, createBackground } from './jobs/background.ts';
import { likeRoutes } from './likes/routes.ts';
import { newsMirror } from './live/news.ts';
import { liveRoutes } from './live/routes.ts';
import { missionRoutes } from './missions/routes.ts';
import { createMetrics } from './monitoring/metrics.ts';
import { observeRequests } from './monitoring/observe-requests.ts';
import { monitoringRoutes } from './monitoring/routes.ts';
import { attestationMirror } from './onboarding/mirror.ts';
import { onboardingRoutes } from './onboarding/routes.ts';
import { pageRoutes } from './page/routes.ts';
import { checkOrigin, identifyViewer } from './passport/guards.ts';
import { passportRoutes } from './passport/routes.ts';
import { payoutJob } from './payouts/job.ts';
import { payoutMirror } from './payouts/mirror.ts';
import { PAYOUT_JOB, reorderFailedRewards } from './payouts/order.ts';
import { postRoutes } from './posts/routes.ts';
import { previewRoutes } from './previews/routes.ts';
import { profileModuleRoutes } from './profile-modules/routes.ts';
import { profileRoutes } from './profiles/routes.ts';
import { programRoutes } from './programs/routes.ts';
import { projectRoutes } from './projects/routes.ts';
import { repoRoutes } from './repos/routes.ts';
import type { SampleRepos } from './repos/suggestions.ts';
import { resumeRoutes } from './resumes/routes.ts';
import { openToWallets, RPC_PATHS, rpcRoutes } from './rpc/routes.ts';
import type { Services } from './services.ts';
import { stakingMirror } from './staking/mirror.ts';
import { POOL_SYNC_JOB, poolSyncJob } from './staking/pool-sync.ts';
import { stakingRoutes } from './staking/routes.ts';
import { submissionRoutes } from './submissions/routes.ts';
import { removeUnattached } from './uploads/attachments.ts';
import { uploadRoutes } from './uploads/routes.ts';
import { visitRoutes } from './visits/routes.ts';
import { removeOldViews } from './visits/views.ts';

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
    endMirror(wallClock),
    endOrderMirror(wallClock),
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
    [ALERT_JOB]: alertJob(services),
  };
  const background = createBackground(services, {
    catchUp: index,
    async scan(stopping) {
      await scanActivity({ stopping });
    },
    readIndexes: (stopping) => takeDueTurns({ ...services, scanCallers }, stopping),
    handlers,
    async sweep() {
      await removeUnattached(db, wallClock.now());
      await removeOldViews(db, wallClock.now());
      await enrolBuilders(db);
      await removeOldCounts(db, wallClock.now());
      await removeOldReplies(db, wallClock.now());
      await reorderFailedRewards(db, wallClock.now());
    },
  });

  const metrics = createMetrics(services);
  const api = createApi(services, [
    observeRequests(services, metrics),
    securityHeaders(services),
    identifyClient(services),
  ]);
  api.use(RPC_PATHS, openToWallets);
  api.use('/api/*', identifyViewer(services), limitRequests, checkIntentUser);
  // Outside the API, only these ask the database.
  for (const path of ['/', '/uploads/*', '/avatars/own/*', '/attestations/*'])
    api.use(path, limitRequests);
  api.use('/api/*', except(uploadImage.path, limitBody));
  api.use('/api/*', except(RPC_PATHS, checkOrigin(services), limitWrites));
  extend?.(api, background);

  contestRoutes(api, services);
  guardRoutes(api, services);
  passportRoutes(api, services);
  emailRoutes(api, services);
  accountRoutes(api, services);
  connectionRoutes(api, services);
  repoRoutes(api, services, sampleRepos);
  profileRoutes(api, services);
  resumeRoutes(api, services);
  profileModuleRoutes(api, services);
  visitRoutes(api, services);
  followRoutes(api, services);
  eventRoutes(api, services);
  invitationRoutes(api, services);
  campaignRoutes(api, services);
  builderRoutes(api, services, catchUp);
  buildIndexRoutes(api, services);
  projectRoutes(api, services);
  contractProofRoutes(api, services);
  submissionRoutes(api, services);
  postRoutes(api, services);
  likeRoutes(api, services);
  commentRoutes(api, services);
  uploadRoutes(api, services);
  stakingRoutes(api, services);
  faucetRoutes(api, services);
  onboardingRoutes(api, services);
  missionRoutes(api, services, { catchUp, scanActivity });
  programRoutes(api, services);
  adminRoutes(api, services, { catchUp, handlers });
  rpcRoutes(api, services);
  liveRoutes(api, services, closing.signal);
  serveOpenApi(api);
  api.all('/api/*', (c) => {
    throw new ApiError(404, `The API has no ${c.req.method} route at this path.`);
  });

  monitoringRoutes(api, services, { metrics, closing: closing.signal });
  avatarRoutes(api);
  coverRoutes(api);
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
