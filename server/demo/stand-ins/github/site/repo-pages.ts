import type { Hono } from 'hono';
import { html } from 'hono/html';
import { addressesOf } from '../api/repo-shapes.ts';
import { commitFile, mergePull, pushCommit } from '../changes.ts';
import type { Ground } from '../ground.ts';
import type { Account, Repo } from '../records.ts';
import { sampleReviewer } from '../samples.ts';
import { roleIn } from '../store.ts';
import { page, problem, type SiteContext, type SiteEnv } from './layout.ts';
import { branchEntriesOf, byline, entriesOf, repoView } from './repo-view.ts';
import { formOf } from './visitor.ts';

const NOTICES = new Map([
  ['push', 'The commit was pushed, and its checks passed.'],
  ['merge', 'The pull request was approved and merged.'],
  ['file', 'The file was committed. Go back to the contest and check again.'],
  ['private', 'The repository is private now.'],
  ['public', 'The repository is public now.'],
]);

type RepoHandler = (c: SiteContext, repo: Repo) => Response | Promise<Response>;
type Change = (
  repo: Repo,
  visitor: Account,
  form: Record<string, string | undefined>,
) => string | undefined;

export function repoPages(site: Hono<SiteEnv>, ground: Ground): void {
  const { store } = ground;
  const home = (repo: Repo): string => addressesOf(ground, repo).html_url;

  const showing = (handle: RepoHandler) => (c: SiteContext) => {
    const repo = store.repoNamed(c.req.param('owner') ?? '', c.req.param('name') ?? '');
    const isShown = repo && (repo.visibility === 'public' || roleIn(repo, c.var.visitor));
    return isShown ? handle(c, repo) : problem(c, 404, 'There is no such public repository.');
  };

  /** `change` returns the key of its notice, or nothing if the form makes no sense. */
  const changing = (change: Change) =>
    showing(async (c, repo) => {
      const { visitor } = c.var;
      if (!visitor || !roleIn(repo, visitor)) {
        return problem(c, 403, `Your sample account cannot push to ${store.fullName(repo)}.`);
      }
      const done = change(repo, visitor, await formOf(c));
      if (!done) return problem(c, 400, 'The form is incomplete, or asks for what you may not do.');
      return c.redirect(`${home(repo)}?done=${done}`, 303);
    });

  site.get(
    '/:owner/:name',
    showing((c, repo) => {
      const notice = NOTICES.get(c.req.query('done') ?? '');
      const view = repoView(ground, repo, c.var.visitor);
      return page(
        c,
        store.fullName(repo),
        html`${notice && html`<p role="status">${notice}</p>`}${view}`,
      );
    }),
  );

  site.post(
    '/:owner/:name',
    changing((repo, visitor, { action }) => {
      if (action === 'push') {
        pushCommit(store, repo, visitor, { checks: 'success' });
      } else if (action === 'merge') {
        const { title } = mergePull(store, repo, visitor, {
          approverIds: [sampleReviewer(store).id],
        });
        pushCommit(store, repo, visitor, { message: title, checks: 'success' });
      } else if (
        (action === 'private' || action === 'public') &&
        roleIn(repo, visitor) === 'admin'
      ) {
        store.put(Object.assign(repo, { visibility: action, isAboutToHide: false }));
      } else {
        return undefined;
      }
      return action;
    }),
  );

  site.get(
    '/:owner/:name/new/main',
    showing((c, repo) => {
      const form = html`
      <form method="post">
        <label for="filename">File name</label>
        <input id="filename" name="filename" value="${c.req.query('filename')}" required>
        <label for="content">Content</label>
        <textarea id="content" name="content" rows="4">${c.req.query('value')}</textarea>
        <button>Commit file</button>
      </form>`;
      return page(c, `New file in ${store.fullName(repo)}`, form);
    }),
  );

  site.post(
    '/:owner/:name/new/main',
    changing((repo, visitor, { filename, content = '' }) => {
      if (!filename?.trim()) return undefined;
      commitFile(store, repo, visitor, { name: filename.trim(), content });
      return 'file';
    }),
  );

  site.get(
    '/:owner/:name/:path{.+}',
    showing((c, repo) => {
      const entries = Object.values(entriesOf(ground, repo)).flat();
      const entry = [...entries, ...branchEntriesOf(ground, repo)].find(
        ({ path }) => path === c.req.param('path'),
      );
      if (!entry)
        return problem(c, 404, 'There is no such page. Generated work is kept for nine weeks.');
      const link = html`<a href="${home(repo)}">${store.fullName(repo)}</a>`;
      return page(c, entry.title, html`<p>In ${link}<small>${byline(ground, entry)}</small></p>`);
    }),
  );
}
