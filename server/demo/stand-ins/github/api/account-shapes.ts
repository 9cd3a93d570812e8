import type { Ground } from '../ground.ts';
import type { Account, Gist } from '../records.ts';

export const stamp = (time: number): string => `${new Date(time).toISOString().slice(0, 19)}Z`;

/** GitHub gives most things a row of `…_url` fields, which lead below the thing's own address. */
export function urlsBelow(url: string, names: readonly string[]): Record<string, string> {
  const urls: Record<string, string> = {};
  for (const name of names) urls[`${name}_url`] = `${url}/${name}`;
  return urls;
}

const USER_URLS =
  'avatar events followers following gists organizations received_events repos starred subscriptions'.split(
    ' ',
  );

export function simpleUser({ store, apiUrl, webUrl }: Ground, id: number): object {
  const { login, type } = store.account(id);
  const url = `${apiUrl}/users/${encodeURIComponent(login)}`;
  return {
    id,
    node_id: `U_${id}`,
    login,
    type,
    url,
    html_url: `${webUrl}/${encodeURIComponent(login)}`,
    gravatar_id: '',
    site_admin: false,
    ...urlsBelow(url, USER_URLS),
  };
}

export function publicUser(ground: Ground, { id, createdAt }: Account): object {
  const owned = (records: Iterable<{ ownerId: number }>): number =>
    [...records].filter(({ ownerId }) => ownerId === id).length;
  return {
    ...simpleUser(ground, id),
    ...{ name: null, bio: null, blog: null, company: null, email: null, location: null },
    ...{ hireable: null, followers: 0, following: 0 },
    public_repos: owned(ground.store.repos.values()),
    public_gists: owned(ground.store.gists.values()),
    created_at: stamp(createdAt),
    updated_at: stamp(createdAt),
  };
}

export function gistPage({ store, webUrl }: Ground, gist: Gist): string {
  return `${webUrl}/gist/${store.account(gist.ownerId).login}/${gist.id}`;
}

/** As in a list: without its content, and without what it was forked from. */
export function baseGist(ground: Ground, gist: Gist): object {
  const url = `${ground.apiUrl}/gists/${gist.id}`;
  return {
    id: gist.id,
    node_id: `G_${gist.id}`,
    url,
    html_url: gistPage(ground, gist),
    ...urlsBelow(url, ['forks', 'commits', 'comments', 'git_pull', 'git_push']),
    public: gist.isPublic,
    owner: simpleUser(ground, gist.ownerId),
    ...{ description: null, user: null, comments: 0 },
    files: { 'gistfile1.txt': { filename: 'gistfile1.txt', size: gist.content.length } },
    created_at: stamp(gist.createdAt),
    updated_at: stamp(gist.createdAt),
  };
}

export function fullGist(ground: Ground, gist: Gist): object {
  const original = ground.store.gists.get(gist.forkOf ?? '');
  return {
    ...baseGist(ground, gist),
    ...(original && { fork_of: baseGist(ground, original) }),
    files: { 'gistfile1.txt': { filename: 'gistfile1.txt', content: gist.content } },
  };
}
