import { Hono } from 'hono';
import { html } from 'hono/html';
import { isRepoName } from '#domain/repo-url.ts';
import { addressesOf } from '../api/repo-shapes.ts';
import { addRepo } from '../changes.ts';
import type { Ground } from '../ground.ts';
import { roleIn } from '../store.ts';
import { authorizePages } from './authorize.ts';
import { gistPages } from './gists.ts';
import { page, problem, type SiteEnv } from './layout.ts';
import { repoPages } from './repo-pages.ts';
import { formOf, identifyVisitor } from './visitor.ts';

/** GitHub's web pages, as plain forms. */
export function siteRoutes(ground: Ground): Hono<SiteEnv> {
  const { store, webUrl } = ground;
  const site = new Hono<SiteEnv>();
  site.use(identifyVisitor(ground));
  authorizePages(site, ground);
  gistPages(site, ground);

  site.post('/new', async (c) => {
    const { visitor } = c.var;
    const name = (await formOf(c)).name?.trim() ?? '';
    if (!visitor) return problem(c, 403, 'Link a sample account first.');
    if (!isRepoName({ owner: visitor.login, repo: name }) || store.repoNamed(visitor.login, name)) {
      return problem(c, 400, 'Choose a new name, of letters, digits, dots and hyphens.');
    }
    return c.redirect(addressesOf(ground, addRepo(store, visitor, name)).html_url, 303);
  });

  site.get('/:login', (c) => {
    const account = store.accountNamed(c.req.param('login'));
    if (!account) return problem(c, 404, 'There is no such account.');
    const isOwn = account === c.var.visitor;
    const items = [...store.repos.values()]
      .filter((repo) => roleIn(repo, account) && (isOwn || repo.visibility === 'public'))
      .map((repo) => {
        const link = html`<a href="${addressesOf(ground, repo).html_url}">${store.fullName(repo)}</a>`;
        return html`<li>${link}<small>${repo.description}</small></li>`;
      });
    const form = html`
      <form method="post" action="${webUrl}/new">
        <label for="name">Name of a new repository</label>
        <input id="name" name="name" required>
        <button>Create repository</button>
      </form>`;
    return page(c, account.login, html`<h2>Repositories</h2><ul>${items}</ul>${isOwn && form}`);
  });

  repoPages(site, ground);
  site.all('*', (c) => problem(c, 404, 'The stand-in has no such page.'));
  return site;
}
