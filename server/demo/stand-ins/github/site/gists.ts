import type { Hono } from 'hono';
import { html } from 'hono/html';
import { gistPage } from '../api/account-shapes.ts';
import { addGist } from '../changes.ts';
import type { Ground } from '../ground.ts';
import { page, problem, type SiteEnv } from './layout.ts';
import { formOf, signUp, USUAL_AGE_IN_DAYS } from './visitor.ts';

export function gistPages(site: Hono<SiteEnv>, ground: Ground): void {
  const { store } = ground;

  site.get('/gist', (c) => {
    const form = html`
      <form method="post">
        <label for="content">Content</label>
        <textarea id="content" name="content" rows="5" required></textarea>
        <button>Create public gist</button>
      </form>
      ${!c.var.visitor && html`<p>A sample account is made for you along with it.</p>`}`;
    return page(c, 'New gist', form);
  });

  site.post('/gist', async (c) => {
    const { content } = await formOf(c);
    if (!content?.trim()) return problem(c, 400, 'A gist cannot be empty.');
    const owner = c.var.visitor ?? signUp(c, ground, USUAL_AGE_IN_DAYS);
    return c.redirect(gistPage(ground, addGist(store, owner, content)), 303);
  });

  site.get('/gist/:login/:id', (c) => {
    const gist = store.gists.get(c.req.param('id'));
    if (!gist) return problem(c, 404, 'There is no such gist.');
    const { login } = store.account(gist.ownerId);
    const content = html`
      <pre>${gist.content}</pre>
      <p role="status">
        Back in the contest, paste this page’s address, or the username <strong>${login}</strong>.
      </p>`;
    return page(c, `A gist by ${login}`, content);
  });
}
