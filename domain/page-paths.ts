/** The pages of the app. The server answers these with the app, and any other path with 404. */
export const PAGE_PATHS = {
  contest: '/',
  profile: '/u/:username',
  dashboard: '/my-staking/dashboard',
  positions: '/my-staking/dashboard/staking',
  buildCenter: '/my-staking/dashboard/build',
} as const;

export function profilePath(username: string): string {
  return `/u/${encodeURIComponent(username)}`;
}
