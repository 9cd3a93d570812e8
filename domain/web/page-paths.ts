/** The pages of the app. The server answers these with the app, and any other path with 404. */
export const PAGE_PATHS = {
  contest: '/',
  community: '/community',
  leaderboards: '/leaderboards',
  scoutScore: '/leaderboards/scouts/:username',
  infoPage: '/about/:page',
  winners: '/winners',
  shareTarget: '/share',
  profile: '/u/:username',
  authorPosts: '/u/:username/buildstake_posts',
  post: '/u/:username/posts/:slug',
  project: '/projects/:name',
  editProject: '/projects/:name/edit',
  addProject: '/new-project/:draft',
  judgeLink: '/judge-link',
  judging: '/judging',
  judgedProject: '/judging/:id',
  account: '/dashboard',
  inbox: '/notifications',
  dashboard: '/my-staking/dashboard',
  positions: '/my-staking/dashboard/staking',
  buildCenter: '/my-staking/dashboard/build',
  console: '/admin',
  consoleSection: '/admin/:section',
  consolePerson: '/admin/people/:id',
} as const;

/** Only a demo has it. */
export const PUSH_STAND_IN_PATH = '/api/demo/push';

export function profilePath(username: string): string {
  return `/u/${encodeURIComponent(username)}`;
}

export function authorPostsPath(username: string): string {
  return `${profilePath(username)}/buildstake_posts`;
}

export function postPath(username: string, slug: string): string {
  return `${profilePath(username)}/posts/${slug}`;
}

export function scoutScorePath(username: string): string {
  return `${PAGE_PATHS.leaderboards}/scouts/${encodeURIComponent(username)}`;
}

export function infoPagePath(page: string): string {
  return `/about/${page}`;
}

export function projectPath(name: string): string {
  return `/projects/${encodeURIComponent(name)}`;
}

/** The token follows `#`, so that it reaches no log and no link preview. */
export function judgeLinkPath(token: string): string {
  return `${PAGE_PATHS.judgeLink}#${token}`;
}

export function judgedProjectPath(id: number): string {
  return `${PAGE_PATHS.judging}/${id}`;
}

export function editProjectPath(name: string): string {
  return `${projectPath(name)}/edit`;
}

export function addProjectPath(draftId: string): string {
  return `/new-project/${draftId}`;
}

export function consolePersonPath(id: string): string {
  return `${PAGE_PATHS.console}/people/${id}`;
}
