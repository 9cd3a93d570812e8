import type { Octokit } from '@octokit/core';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Clock } from '../clock.ts';
import type { Db } from '../db/database.ts';
import { findReply, keepReply } from './kept-replies.ts';
import type { Quota } from './quota.ts';
import { type Reply, send } from './send.ts';
import { GitHubUnavailable } from './unavailable.ts';

/**
 * Reads GitHub's REST API. It never waits out a limit: it throws `GitHubUnavailable`.
 * A shape must accept its own output, because that is what is kept with the ETag.
 */
export interface Reader {
  /** Undefined if the thing is missing, private, blocked or empty. */
  get<T>(path: string, shape: z.ZodType<T>): Promise<T | undefined>;
  /** Asks for the next page only when its items are wanted. */
  list<T>(path: string, shape: z.ZodType<T>, maxPages: number): AsyncGenerator<T>;
}

export interface Manner {
  /** The share of the hourly limit to leave to others. */
  reserve?: number;
  /** Runs before each request, and may throw to stop it. */
  beforeRequest?(): Promise<void>;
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
  quota: Quota;
  db: Db;
  wallClock: Clock;
  log: Logger;
}

interface Page<T> {
  body: T;
  nextUrl: string | null;
}

const ABSENT = [404, 409, 410, 451];
const refusal = z.object({ message: z.string().catch(''), block: z.unknown().optional() });

export function createReader(line: Line, manner: Manner): Reader {
  const { octokit, apiUrl, authorization, quota, db, wallClock, log } = line;
  const { reserve = 0, beforeRequest, keepsReplies = line.keepsReplies, maxAge = 0 } = manner;

  async function ask(url: string, etag: string | undefined): Promise<Reply | undefined> {
    quota.check(reserve);
    await beforeRequest?.();
    const headers = { authorization, 'if-none-match': etag, 'x-github-api-version': '2022-11-28' };
    const reply = await send(octokit, { method: 'GET', url, headers });
    const { status } = reply;
    const said = status < 400 ? undefined : refusal.safeParse(reply.data).data;
    quota.note(status, reply.headers, said?.message ?? '');
    if (status < 400) return reply;
    if (ABSENT.includes(status) || (status === 403 && said?.block)) return undefined;
    log.warn({ url, status, said: said?.message }, 'GitHub refused a request');
    throw new GitHubUnavailable(status === 401 || status === 403 ? 'refusal' : 'outage');
  }

  function nextUrlIn({ headers }: Reply): string | null {
    const next = /<([^<>]+)>;\s*rel="next"/.exec(String(headers.link))?.[1];
    // The credentials go to no other host.
    return next?.startsWith(`${apiUrl}/`) ? next : null;
  }

  async function read<T>(url: string, shape: z.ZodType<T>): Promise<Page<T> | undefined> {
    const kept = keepsReplies ? await findReply(db, url) : undefined;
    const keptBody = kept && shape.safeParse(JSON.parse(kept.body)).data;
    const keptPage = kept && keptBody ? { body: keptBody, nextUrl: kept.nextUrl } : undefined;
    const storedAt = new Date(wallClock.now());
    if (maxAge && keptPage && Number(storedAt) - Number(kept?.storedAt) < maxAge) return keptPage;
    const reply = await ask(url, keptPage && kept?.etag);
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
    const { etag } = reply.headers;
    if (keepsReplies && typeof etag === 'string') {
      await keepReply(db, { url, etag, body: JSON.stringify(body), nextUrl, storedAt });
    }
    return { body, nextUrl };
  }

  return {
    get: async (path, shape) => (await read(apiUrl + path, shape))?.body,
    async *list<T>(path: string, shape: z.ZodType<T>, maxPages: number) {
      const items = z.array(shape);
      let url: string | null = apiUrl + path;
      for (let pages = 0; url && pages < maxPages; pages++) {
        const page: Page<T[]> | undefined = await read(url, items);
        yield* page?.body ?? [];
        url = page?.nextUrl ?? null;
      }
    },
  };
}
