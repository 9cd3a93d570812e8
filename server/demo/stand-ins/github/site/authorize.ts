import type { Hono } from 'hono';
import { html } from 'hono/html';
import { OAUTH_APP } from '../grants.ts';
import type { Ground } from '../ground.ts';
import { page, problem, type SiteEnv } from './layout.ts';
import { formOf, signUp, USUAL_AGE_IN_DAYS } from './visitor.ts';

const AUTHORIZE = '/login/oauth/authorize';

function faultIn(query: Record<string, string>, origins: readonly string[]): string | undefined {
  const { client_id, redirect_uri = '', code_challenge, code_challenge_method } = query;
  if (client_id !== OAUTH_APP.clientId) return 'No application has this client_id.';
  if (!URL.canParse(redirect_uri) || !origins.includes(new URL(redirect_uri).origin)) {
    return 'The redirect_uri is not associated with this application.';
  }
  if (code_challenge && (code_challenge.length !== 43 || code_challenge_method !== 'S256')) {
    return 'The code_challenge must be 43 characters, made with S256.';
  }
}

export function authorizePages(site: Hono<SiteEnv>, ground: Ground): void {
  site.use(AUTHORIZE, async (c, next) => {
    const fault = faultIn(c.req.query(), ground.origins);
    return fault ? problem(c, 400, fault) : next();
  });

  site.get(AUTHORIZE, (c) => {
    const { visitor } = c.var;
    const form = html`
      <p>Buildstake asks to know who you are on GitHub. It can read only what is public.</p>
      <form method="post">
        ${visitor && html`<button name="choice" value="current">Authorize as ${visitor.login}</button>`}
        <button name="age_in_days" value="${USUAL_AGE_IN_DAYS}">Authorize a new sample account</button>
        <button name="age_in_days" value="7">Authorize a week-old account</button>
        <button name="choice" value="cancel">Cancel</button>
      </form>
      <p>
        A new sample account is two years old. A week-old one is too young for the builder’s
        attestation. Both come with sample repositories.
      </p>`;
    return page(c, 'Authorize Buildstake', form);
  });

  site.post(AUTHORIZE, async (c) => {
    const { redirect_uri: redirectUri = '', state, code_challenge: challenge } = c.req.query();
    const { choice, age_in_days: age = '' } = await formOf(c);
    const current = choice === 'current' ? c.var.visitor : undefined;
    const account = /^\d{1,4}$/.test(age) ? signUp(c, ground, Number(age)) : current;
    const back = new URL(redirectUri);
    if (account) {
      const code = ground.grants.issue({ accountId: account.id, redirectUri, challenge });
      back.searchParams.set('code', code);
    } else {
      back.searchParams.set('error', 'access_denied');
    }
    if (state) back.searchParams.set('state', state);
    return c.redirect(back.href);
  });

  site.post('/login/oauth/access_token', async (c) => {
    const isJson = c.req.header('Content-Type')?.includes('json');
    const reply = ground.grants.exchange(
      isJson ? await c.req.json().then(Object, () => ({})) : await formOf(c),
    );
    if (c.req.header('Accept')?.includes('json')) return c.json(reply);
    const type = { 'Content-Type': 'application/x-www-form-urlencoded' };
    return c.body(String(new URLSearchParams(reply)), 200, type);
  });
}
