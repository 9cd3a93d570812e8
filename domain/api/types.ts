// The page's only door to this folder: types, so that zod stays out of its bundle.

import type { z } from 'zod';
import type * as account from './account.ts';
import type * as adminContent from './admin-content.ts';
import type * as adminHelp from './admin-help.ts';
import type * as adminInvitations from './admin-invitations.ts';
import type * as adminJudging from './admin-judging.ts';
import type * as adminModeration from './admin-moderation.ts';
import type * as adminOperations from './admin-operations.ts';
import type * as adminPrizes from './admin-prizes.ts';
import type * as adminSchedule from './admin-schedule.ts';
import type * as adminSeason from './admin-season.ts';
import type * as announcements from './announcements.ts';
import type * as attestations from './attestations.ts';
import type * as awards from './awards.ts';
import type * as branding from './branding.ts';
import type * as buildIndex from './build-index.ts';
import type * as builders from './builders.ts';
import type * as community from './community.ts';
import type * as connections from './connections.ts';
import type * as contests from './contests.ts';
import type * as contractProofs from './contract-proofs.ts';
import type * as demo from './demo.ts';
import type * as emails from './emails.ts';
import type { Endpoint } from './endpoint.ts';
import type * as erasures from './erasures.ts';
import type * as faucet from './faucet.ts';
import type * as gaming from './gaming.ts';
import type * as judging from './judging.ts';
import type * as keptWallets from './kept-wallets.ts';
import type * as languages from './languages.ts';
import type * as leaderboards from './leaderboards.ts';
import type * as missions from './missions.ts';
import type * as myProjects from './my-projects.ts';
import type * as notifications from './notifications.ts';
import type * as onboarding from './onboarding.ts';
import type * as passport from './passport.ts';
import type * as posts from './posts.ts';
import type * as profileLists from './profile-lists.ts';
import type * as profileModules from './profile-modules.ts';
import type * as profileSocial from './profile-social.ts';
import type * as profiles from './profiles.ts';
import type * as programs from './programs.ts';
import type * as projects from './projects.ts';
import type * as reports from './reports.ts';
import type * as repos from './repos.ts';
import type * as solana from './solana.ts';
import type * as staking from './staking.ts';
import type * as standings from './standings.ts';
import type * as submissions from './submissions.ts';
import type * as teams from './teams.ts';
import type * as turnout from './turnout.ts';
import type * as uploads from './uploads.ts';
import type * as whitelist from './whitelist.ts';

type EndpointsOf<Module> = Module extends unknown ? Extract<Module[keyof Module], Endpoint> : never;

type AnyEndpoint = EndpointsOf<
  | typeof adminContent
  | typeof adminHelp
  | typeof adminModeration
  | typeof adminOperations
  | typeof adminPrizes
  | typeof awards
  | typeof standings
  | typeof leaderboards
  | typeof adminSeason
  | typeof adminSchedule
  | typeof teams
  | typeof account
  | typeof emails
  | typeof erasures
  | typeof announcements
  | typeof reports
  | typeof turnout
  | typeof solana
  | typeof branding
  | typeof languages
  | typeof builders
  | typeof contests
  | typeof demo
  | typeof faucet
  | typeof keptWallets
  | typeof gaming
  | typeof judging
  | typeof adminJudging
  | typeof notifications
  | typeof onboarding
  | typeof passport
  | typeof posts
  | typeof profiles
  | typeof profileLists
  | profileLists.ListEndpoints
  | typeof profileModules
  | typeof profileSocial
  | typeof community
  | typeof adminInvitations
  | typeof projects
  | typeof staking
  | typeof uploads
  | typeof buildIndex
  | typeof attestations
  | typeof connections
  | typeof contractProofs
  | typeof missions
  | typeof myProjects
  | typeof programs
  | typeof repos
  | typeof submissions
  | typeof whitelist
>;

type Endpoints = { [E in AnyEndpoint as `${E['method']} ${E['path']}`]: E };

/** A method and a path, such as `GET /api/contests/current`. */
export type Route = keyof Endpoints;

export type ReplyOf<R extends Route> = z.output<Endpoints[R]['reply']>;

export type InputOf<R extends Route> = (Endpoints[R] extends { params: infer Params }
  ? { params: z.output<Params> }
  : unknown) &
  (Endpoints[R] extends { query: infer Query } ? { query?: Partial<z.output<Query>> } : unknown) &
  (Endpoints[R] extends { body: infer Body } ? { body: z.output<Body> } : unknown) &
  (Endpoints[R] extends { file: true } ? { file: Blob } : unknown);

export type Contest = z.output<typeof contests.contest>;
export type Brand = z.output<typeof branding.brand>;
export type Network = Contest['stake_contract']['network'];
export type AuthUser = z.output<typeof profiles.authUser>;
export type UserCard = z.output<typeof profiles.userCard>;
export type UserStaking = NonNullable<UserCard['user_staking']>;
export type Achievement = UserCard['display_achievements'][number];
export type ProfileSummary = z.output<typeof profiles.profileSummary>;
export type ProfileModules = z.output<typeof profileModules.modules>;
export type UserScore = ReplyOf<'POST /api/event/events-published/{id}/join/'>;
export type FollowState = ReplyOf<'POST /api/profile/users/{id}/follow'>;
export type BuilderPage = ReplyOf<'GET /api/event/events-all/{uuid}/users/'>;
export type StakeRow = ReplyOf<'GET /api/staking/devs'>['data'][number];
export type PoolNews = ReplyOf<'GET /api/staking/pools'>['data'][number];
export type Earnings = ReplyOf<'GET /api/staking/earnings'>;
export type HistoryEntry = ReplyOf<'GET /api/staking/history'>['data'][number];
export type FaucetHistory = ReplyOf<'GET /api/faucet/history'>;
export type Erasure = ReplyOf<'GET /api/erasures'>['data'][number];
export type Post = z.output<typeof posts.post>;
export type Comment = z.output<typeof posts.comment>;
export type Author = Post['user'];
export type Topic = NonNullable<Post['topic']>;
export type LikeState = ReplyOf<'POST /api/posts/{id}/like'>;
export type Project = z.output<typeof projects.project>;
export type Award = z.output<typeof awards.award>;
export type Repo = z.output<typeof repos.repo>;
export type RepoCheck = z.output<typeof repos.repoCheck>;
export type GithubOutcome = z.output<typeof connections.githubOutcome>;
export type IndexHistory = z.output<typeof buildIndex.indexHistory>;
export type ContestScore = z.output<typeof buildIndex.contestScore>;
export type IndexWeek = IndexHistory['weeks'][number];
export type WeekEvidence = z.output<typeof buildIndex.weekEvidence>;
export type Finding = ReplyOf<'GET /api/admin/gaming'>['data'][number];
export type Judging = ReplyOf<'GET /api/judging'>;
export type JudgingPanel = ReplyOf<'GET /api/admin/judging'>;
export type Review = z.output<typeof judging.review>;
export type ReviewEdit = z.output<typeof judging.saveReview.body>;
export type Place = z.output<typeof standings.place>;
export type Leaderboard = ReplyOf<'GET /api/leaderboards/{board}'>;
export type BoardName = InputOf<'GET /api/leaderboards/{board}'>['params']['board'];
export type BoardPeriod = z.output<typeof leaderboards.getLeaderboard.query>['period'];
export type LeaderboardRow = Leaderboard['data'][number];
export type ScoutScore = ReplyOf<'GET /api/leaderboards/scouts/{id}'>;
export type Mission = z.output<typeof missions.mission>;
export type MissionTask = z.output<typeof missions.missionTask>;
export type Notification = z.output<typeof notifications.notification>;
export type Program = z.output<typeof programs.program>;
export type KeptCopy = InputOf<'POST /api/passport/kept-wallets/'>['body']['copies'][number];
export type SamplePerson = ReplyOf<'GET /api/demo/people'>['data'][number];

/** The public data that the first screen is rendered from and that its HTML embeds. */
export interface FirstScreen {
  contest: Contest;
  builders: BuilderPage;
  server_time: number;
}

export type { EditBase } from './edit-base.ts';

/** The page's render entry: fills the built `index.html` with the first screen. */
export type RenderFirstScreen = (shell: string, data: FirstScreen, locale: string) => string;

/**
 * The `event:` names of `GET /api/live?scope=own`. They carry no state; the page asks again.
 * `market`: someone's stake moved. `wallet`: something of the viewer's own did. `chain`: weights,
 * lists or scores did. `contest`: the contest or its clock changed. `inbox`: the viewer's did.
 */
export type LiveTopic = 'market' | 'wallet' | 'chain' | 'contest' | 'inbox';
