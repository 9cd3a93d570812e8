import type { Octokit } from '@octokit/core';
import type { Logger } from 'pino';
import { z } from 'zod';
import { HOUR } from '#domain/time.ts';
import type { Clock } from '../clock.ts';
import type { Db } from '../db/database.ts';
import { findReply, keepReply } from './kept-replies.ts';
import type { Quota } from './quota.ts';
import { type Reply, send } from './send.ts';
import { GitHubUnavailable, RepositoryBarred } from './unavailable.ts';

/**
 * Reads GitHub's REST API. It never waits out a limit: it throws `GitHubUnavailable`.
 * A refusal that concerns one repository alone is `RepositoryBarred`.
 * A shape must accept its own output, because that is what is kept with the ETag.
 */
export interface Reader {
  /** Undefined if the thing is missing, private, blocked or empty. `maxAge` replaces the manner's. */
  get<T>(path: string, shape: z.ZodType<T>, maxAge?: number): Promise<T | undefined>;
  /** Asks for the next page only when its items are wanted. */
  list<T>(path: string, shape: z.ZodType<T>, maxPages: number, maxAge?: number): AsyncGenerator<T>;
}

/** The `maxAge` of what cannot change. */
export const FOR_GOOD = Infinity;

/** The share of each minute's searches that is left unspent. */
export const SEARCH_RESERVE = 0.2;

export interface Manner {
  /** The share of the hourly limit to leave to others. */
  reserve?: number;
  /** Runs before each request, and may throw to stop it. */
  beforeRequest?(isSearch: boolean): Promise<void>;
  /** False neither sends nor keeps ETags. */
  keepsReplies?: boolean;
  /** A reply that was kept less than this many milliseconds ago is used without asking. */
  maxAge?: number;
}

export interface Line {
  octokit: Octokit;
  apiUrl: string;
  authorization: string | undefined;
  keepsReplies: boolean;
  quotas: { core: Quota; search: Quota };
  db: Db;
  wallClock: Clock;
  log: Logger;
}

interface Page<T> {
  body: T;
  nextUrl: string | null;
}

const ABSENT = [404, 409, 410, 422, 451];
const refusal = z.object({ message: z.string().catch(''), block: z.unknown().optional() });
/** A search that ran out of time is kept only so that a turn which resumes can get past it. */
const cutShort = z.object({ incomplete_results: z.literal(true) });

export function createReader(line: Line, manner: Manner): Reader {
  const { octokit, apiUrl, authorization, quotas, db, wallClock, log } = line;
  const { reserve = 0, beforeRequest, keepsReplies = line.keepsReplies } = manner;

  async function ask(url: string, etag: string | undefined): Promise<Reply | undefined> {
    const isSearch = url.startsWith(`${apiUrl}/search/`);
    const quota = isSearch ? quotas.search : quotas.core;
    quota.check(isSearch ? SEARCH_RESERVE : reserve);
    await beforeRequest?.(isSearch);
    const headers = { authorization, 'if-none-match': etag, 'x-github-api-version': '2022-11-28' };
    const reply = await send(octokit, { method: 'GET', url, headers });
    const { status } = reply;
    const said = status < 400 ? undefined : refusal.safeParse(reply.data).data;
    quota.note(status, reply.headers, said?.message ?? '');
    if (status < 400) return reply;
    if (ABSENT.includes(status) || (status === 403 && said?.block)) return undefined;
    const isInRepository = /^\/repos(itories)?\//.test(url.slice(apiUrl.length));
    if (status === 403 && isInRepository) throw new RepositoryBarred();
    log.warn({ url, status, said: said?.message }, 'GitHub refused a request');
    throw new GitHubUnavailable(status === 401 || status === 403 ? 'refusal' : 'outage');
  }

  function nextUrlIn({ headers }: Reply): string | null {
    const next = /<([^<>]+)>;\s*rel="next"/.exec(String(headers.link))?.[1];
    // The credentials go to no other host.
    return next?.startsWith(`${apiUrl}/`) ? next : null;
  }

  async function read<T>(
    url: string,
    shape: z.ZodType<T>,
    maxAge = manner.maxAge ?? 0,
  ): Promise<Page<T> | undefined> {
    const kept = keepsReplies ? await findReply(db, url) : undefined;
    const keptBody = kept && shape.safeParse(JSON.parse(kept.body)).data;
    const keptPage = kept && keptBody ? { body: keptBody, nextUrl: kept.nextUrl } : undefined;
    const storedAt = new Date(wallClock.now());
    const keeps = cutShort.safeParse(keptBody).success ? Math.min(maxAge, HOUR) : maxAge;
    if (keeps && keptPage && Number(storedAt) - Number(kept?.storedAt) < keeps) return keptPage;
    const reply = await ask(url, (keptPage && kept?.etag) || undefined);
    if (!reply) return undefined;
    if (reply.status === 304 && kept && keptPage) {
      if (maxAge) await keepReply(db, { ...kept, storedAt });
      return keptPage;
    }

    const { data: body, error } = shape.safeParse(reply.data);
    if (error) {
      log.warn({ url, issue: error.issues[0] }, 'GitHub’s reply has an unexpected shape');
      throw new GitHubUnavailable('outage');
    }
    const nextUrl = nextUrlIn(reply);
    // A search has no ETag, and is worth keeping only to be used without asking.
    const etag = String(reply.headers.etag ?? '');
    if (keepsReplies && (etag || maxAge)) {
      await keepReply(db, { url, etag, body: JSON.stringify(body), nextUrl, storedAt });
    }
    return { body, nextUrl };
  }

  return {
    get: async (path, shape, maxAge) => (await read(apiUrl + path, shape, maxAge))?.body,
    async *list<T>(path: string, shape: z.ZodType<T>, maxPages: number, maxAge?: number) {
      const items = z.array(shape);
      let url: string | null = apiUrl + path;
      for (let pages = 0; url && pages < maxPages; pages++) {
        const page: Page<T[]> | undefined = await read(url, items, maxAge);
        yield* page?.body ?? [];
        url = page?.nextUrl ?? null;
      }
    },
  };
}
