import { eq } from 'drizzle-orm';
import { z } from 'zod';
import {
  answerGithubChallenge,
  askForPlace,
  disconnect,
  getConnections,
  getGithubChallenge,
  getPlaceRequest,
  getPublicAccounts,
  startGithubLogin,
} from '#domain/api/connections.ts';
import { newGistUrl } from '#server/platform/github/gists.ts';
import type { Api, ApiContext } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { enter } from '../passport/enter.ts';
import { rememberAttempt, rememberedAttempt } from './attempt-cookie.ts';
import { disconnectAccount, readConnections, readPublicAccounts } from './connections.ts';
import { answerGistChallenge, gistCodeOf } from './gist-challenge.ts';
import { CALLBACK_PATH, leaveForGithub, returnFromGithub } from './oauth-flow.ts';
import * as places from './place-requests.ts';
import type { ConnectionServices } from './services.ts';
import { placeRequests } from './tables.ts';

/** The address that the person uses for this site: their cookie is sent to no other. */
function originOf(c: ApiContext, { origins }: Services): string {
  const claimed = c.req.header('Origin') ?? new URL(c.req.url).origin;
  return origins.find((origin) => origin === claimed) ?? origins[0] ?? '';
}

export function connectionRoutes(api: Api, services: ConnectionServices): void {
  const { db, github } = services;

  serve(api, getConnections, async ({ viewer }) => ({
    data: await readConnections(services, viewer),
    github_oauth_enabled: github.oauth !== undefined,
  }));

  serve(api, getPublicAccounts, async ({ params }) => ({
    data: await readPublicAccounts(services, params.id),
  }));

  serve(api, startGithubLogin, async ({ viewer, body }, c) => {
    const origin = originOf(c, services);
    const { url, state } = await leaveForGithub(services, viewer, body, origin);
    if (body.process === 'login') rememberAttempt(c, state, origin);
    return { authorize_url: url };
  });

  api.openAPIRegistry.registerPath({
    method: 'get',
    path: CALLBACK_PATH,
    summary: 'Where GitHub sends the user back to',
    'x-access': 'public',
    request: {
      query: z.object({ state: z.string(), code: z.string(), error: z.string() }).partial(),
    },
    responses: { 302: { description: 'To the page, with the outcome in `?github=`' } },
  });
  api.get(CALLBACK_PATH.replace(/\/$/, ''), async (c) => {
    await c.var.charge('lookup');
    const browser = { viewer: c.get('viewer'), state: rememberedAttempt(c) };
    const { path, login } = await returnFromGithub(services, browser, c.req.query());
    if (login) await enter(c, services, login);
    return c.redirect(path);
  });

  serve(api, getGithubChallenge, async ({ viewer }) => ({
    code: await gistCodeOf(db, viewer.id),
    new_gist_url: newGistUrl(github),
  }));

  serve(api, answerGithubChallenge, ({ viewer, body }) =>
    answerGistChallenge(services, viewer.id, body.gist),
  );

  serve(api, getPlaceRequest, async ({ viewer }) => {
    const [found] = await places.readPlaceRequests(db, eq(placeRequests.userId, viewer.id));
    if (!found) return { request: null };
    const { from, to, ...request } = found;
    return { request };
  });

  serve(api, askForPlace, async ({ viewer, body }) => {
    await places.askForPlace(services, viewer.id, body.note);
    return { ok: true as const };
  });

  serve(api, disconnect, async ({ viewer, params }) => {
    await disconnectAccount(services, viewer.id, params.account.toLowerCase());
    return { ok: true as const };
  });
}
