import { Hono, type Next } from 'hono';
import type { Ground } from '../ground.ts';
import { pushedAt } from '../history.ts';
import type { Account, Repo } from '../records.ts';
import { baseGist, fullGist, publicUser } from './account-shapes.ts';
import {
  type ApiContext,
  type ApiEnv,
  answer,
  gatekeeper,
  notFound,
  refuse,
} from './gatekeeper.ts';
import { pageOf } from './paging.ts';
import { repoRoutes } from './repo-routes.ts';
import { repository } from './repo-shapes.ts';
import { searchRoutes } from './search-routes.ts';

/** The part of GitHub's REST API that Buildstake reads. */
export function apiRoutes(ground: Ground): Hono<ApiEnv> {
  const { store, apiUrl } = ground;
  const api = new Hono<ApiEnv>();
  api.use(gatekeeper(ground));

  const showAccount = (c: ApiContext, account: Account | undefined): Response =>
    account ? answer(c, publicUser(ground, account)) : notFound(c);
  api.get('/user', (c) =>
    c.var.caller ? showAccount(c, c.var.caller) : refuse(c, 401, 'Requires authentication'),
  );
  api.get('/user/:id', (c) => showAccount(c, store.accounts.get(Number(c.req.param('id')))));

  api.get('/users/:login/repos', (c) => {
    const owner = store.accountNamed(c.req.param('login'));
    if (!owner) return notFound(c);
    const own = [...store.repos.values()]
      .filter((repo) => repo.ownerId === owner.id && repo.visibility === 'public')
      .sort((a, b) => a.name.localeCompare(b.name));
    if (c.req.query('sort') === 'pushed')
      own.sort((a, b) => pushedAt(store, b) - pushedAt(store, a));
    const page = pageOf(c, `${apiUrl}/users/${owner.login}/repos`, own);
    return answer(
      c,
      page.map((repo) => repository(ground, repo, c.var.caller)),
    );
  });

  api.get('/users/:login/gists', (c) => {
    const owner = store.accountNamed(c.req.param('login'));
    if (!owner) return notFound(c);
    const own = [...store.gists.values()]
      .filter((gist) => gist.ownerId === owner.id && gist.isPublic)
      .reverse()
      .sort((a, b) => b.createdAt - a.createdAt);
    const page = pageOf(c, `${apiUrl}/users/${owner.login}/gists`, own);
    return answer(
      c,
      page.map((gist) => baseGist(ground, gist)),
    );
  });

  api.get('/gists/:id', (c) => {
    const gist = store.gists.get(c.req.param('id'));
    return gist ? answer(c, fullGist(ground, gist)) : notFound(c);
  });

  // No token here has the scope to see a private repository, so not even its owner's does.
  async function enter(c: ApiContext, next: Next, repo: Repo | undefined): Promise<Response> {
    if (!repo || repo.visibility === 'private') return notFound(c);
    if (repo.visibility === 'blocked') {
      return refuse(c, 451, 'Repository access blocked', { block: { reason: 'dmca' } });
    }
    if (repo.visibility === 'barred') {
      const owner = store.account(repo.ownerId).login;
      const message = `Although you appear to have the correct authorization credentials, the \`${owner}\` organization has an IP allow list enabled, and your IP address is not permitted to access this resource.`;
      return refuse(c, 403, message);
    }
    c.set('repo', repo);
    await next();
    return c.res;
  }

  api.use('/repositories/:id/*', (c, next) =>
    enter(c, next, store.repos.get(Number(c.req.param('id')))),
  );
  api.use('/repos/:owner/:name/*', async (c, next) => {
    const { owner, name } = c.req.param();
    const repo = store.repoNamed(owner, name);
    const former = `${owner}/${name}`.toLowerCase();
    const moved = !repo && [...store.repos.values()].find((r) => r.formerNames.includes(former));
    if (!moved) return enter(c, next, repo);
    const below = c.req.url.split(`/repos/${owner}/${name}`)[1] ?? '';
    const url = `${apiUrl}/repositories/${moved.id}${below}`;
    return c.json({ message: 'Moved Permanently', url }, 301, { Location: url });
  });
  api.route('/repositories/:id', repoRoutes(ground));
  api.route('/repos/:owner/:name', repoRoutes(ground));
  api.route('/search', searchRoutes(ground));
  api.all('*', notFound);
  return api;
}
