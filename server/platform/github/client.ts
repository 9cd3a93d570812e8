import { Octokit } from '@octokit/core';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Db } from '../db/database.ts';
import { createOAuth, type OAuth } from './oauth.ts';
import { createQuota } from './quota.ts';
import { createReader, type Line, type Manner, type Reader, SEARCH_RESERVE } from './reader.ts';
import type { GitHubSettings } from './settings.ts';

/** Reads with the site's credentials, for a person who is waiting. */
export interface GitHub extends Reader {
  webUrl: string;
  hasCredentials: boolean;
  oauth: OAuth | undefined;
  hourlyLimit(): number;
  /** Whether this minute has room for so many searches. */
  maySearch(count: number): boolean;
  /** The same credentials, for work that must hold back. */
  reading(manner: Manner): Reader;
  /** With a person's token. Nothing that it reads is kept. */
  as(token: string): Reader;
}

const LIMIT = { anonymous: 60, authenticated: 5000 };
const SEARCH_LIMIT = { anonymous: 10, authenticated: 30 };

export function authorizationOf({ token, oauth }: GitHubSettings): string | undefined {
  if (token) return `Bearer ${token}`;
  return oauth && `Basic ${btoa(`${oauth.clientId}:${oauth.clientSecret}`)}`;
}

export function connectGitHub(
  settings: GitHubSettings,
  { db, wallClock, log }: { db: Db; wallClock: Clock; log: Logger },
): GitHub {
  const { apiUrl, webUrl, fetch, keepsReplies = true } = settings;
  const octokit = new Octokit({ userAgent: 'buildstake', request: { fetch } });
  const authorization = authorizationOf(settings);
  const quotasOf = (who: keyof typeof LIMIT): Line['quotas'] => ({
    core: createQuota(wallClock, LIMIT[who]),
    search: createQuota(wallClock, SEARCH_LIMIT[who]),
  });
  const quotas = quotasOf(authorization ? 'authenticated' : 'anonymous');
  const line = { octokit, apiUrl, authorization, keepsReplies, quotas, db, wallClock, log };
  return {
    ...createReader(line, {}),
    webUrl,
    hasCredentials: authorization !== undefined,
    oauth: createOAuth(settings, octokit, log),
    hourlyLimit: quotas.core.limit,
    maySearch: (count) => quotas.search.waitFor(count, SEARCH_RESERVE) === 0,
    reading: (manner) => createReader(line, manner),
    as(token) {
      const theirs = {
        ...line,
        authorization: `Bearer ${token}`,
        quotas: quotasOf('authenticated'),
      };
      return createReader(theirs, { keepsReplies: false });
    },
  };
}
