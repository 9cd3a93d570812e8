import { Hono } from 'hono';
import type { Clock } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { GitHubSettings } from '#server/platform/github/settings.ts';
import { apiRoutes } from './api/routes.ts';
import { createGrants, OAUTH_APP, SITE_TOKEN } from './grants.ts';
import type { Conditions, Ground } from './ground.ts';
import { siteRoutes } from './site/routes.ts';
import { Store } from './store.ts';

export const STAND_IN_PATH = '/api/demo/github';

interface StandInOptions {
  db: Db;
  clock: Clock;
  wallClock: Clock;
  origins: readonly string[];
  /** Only for a stand-in that is served on a port of its own. */
  address?: string;
}

export interface StandIn {
  store: Store;
  conditions: Conditions;
  /** For a client that reaches it within the process. */
  settings: GitHubSettings;
  /** `linkedId` is the account that the visitor of a page is taken to be. */
  answer(request: Request, linkedId?: number): Promise<Response>;
}

/** GitHub for the demo and the tests: its API, its OAuth flow and a few of its pages. */
export function createStandIn({ db, clock, address, ...options }: StandInOptions): StandIn {
  const store = new Store(clock);
  const conditions: Conditions = {
    isDown: false,
    hourlyLimit: { anonymous: 60, authenticated: 5000 },
    searchLimit: { anonymous: 10, authenticated: 30 },
    isSearchSlow: false,
    burstLimit: 900,
    requests: 0,
    charged: 0,
    searches: 0,
  };
  const apiUrl = `${address ?? 'http://github.invalid'}/api/v3`;
  const webUrl = (address ?? '') + STAND_IN_PATH;
  const grants = createGrants(options.wallClock);
  const ground: Ground = { ...options, store, grants, conditions, apiUrl, webUrl };
  const app = new Hono()
    .route('/api/v3', apiRoutes(ground))
    .route(STAND_IN_PATH, siteRoutes(ground));

  async function answer(request: Request, linkedId?: number): Promise<Response> {
    if (conditions.isDown) return new Response('No server is available.', { status: 503 });
    const response = await app.fetch(request, { linkedId });
    await store.save(db);
    return response;
  }

  const fetchWithin: typeof fetch = async (url, init) => {
    const response = await answer(new Request(url, { ...init, signal: null }));
    const moved = response.status === 301 && response.headers.get('Location');
    return moved ? fetchWithin(moved, init) : response;
  };

  const settings = { apiUrl, webUrl, token: SITE_TOKEN, oauth: OAUTH_APP, fetch: fetchWithin };
  return { store, conditions, settings, answer };
}
