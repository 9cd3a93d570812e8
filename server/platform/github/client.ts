import { Octokit } from '@octokit/core';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Db } from '../db/database.ts';
import { createOAuth, type OAuth } from './oauth.ts';
import { createQuota } from './quota.ts';
import { createReader, type Manner, type Reader } from './reader.ts';
import type { GitHubSettings } from './settings.ts';

/** Reads with the site's credentials, for a person who is waiting. */
export interface GitHub extends Reader {
  webUrl: string;
  hasCredentials: boolean;
  oauth: OAuth | undefined;
  hourlyLimit(): number;
  /** The same credentials, for work that must hold back. */
  reading(manner: Manner): Reader;
  /** With a person's token. Nothing that it reads is kept. */
  as(token: string): Reader;
}

const LIMIT = { anonymous: 60, authenticated: 5000 };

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
  const quota = createQuota(wallClock, authorization ? LIMIT.authenticated : LIMIT.anonymous);
  const line = { octokit, apiUrl, authorization, keepsReplies, quota, db, wallClock, log };
  return {
    ...createReader(line, {}),
    webUrl,
    hasCredentials: authorization !== undefined,
    oauth: createOAuth(settings, octokit, log),
    hourlyLimit: quota.limit,
    reading: (manner) => createReader(line, manner),
    as(token) {
      const own = createQuota(wallClock, LIMIT.authenticated);
      const theirs = { ...line, authorization: `Bearer ${token}`, quota: own };
      return createReader(theirs, { keepsReplies: false });
    },
  };
}
