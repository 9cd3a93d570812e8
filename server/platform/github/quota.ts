import { HOUR, MINUTE, SECOND } from '#domain/time.ts';
import type { Clock } from '../clock.ts';
import { GitHubUnavailable } from './unavailable.ts';

type ReplyHeaders = Record<string, string | number | undefined>;

/** One credential's limits, on searches or on all else. Every reply states them, so replicas need not share this. */
export interface Quota {
  /** Requests an hour, or searches a minute. */
  limit(): number;
  /** Milliseconds until `count` more requests would leave `reserve`, a share of the limit. */
  waitFor(count: number, reserve: number): number;
  /** Throws if a request now would be refused, or would eat into `reserve`. */
  check(reserve: number): void;
  /** Learns from a reply, and throws if it is a refusal under either limit. */
  note(status: number, headers: ReplyHeaders, message: string): void;
}

export function createQuota(clock: Clock, expectedLimit: number): Quota {
  let limit = expectedLimit;
  let remaining = limit;
  let resetAt = 0;
  let blockedUntil = 0;
  let refusals = 0;

  function waitAfterRefusal(headers: ReplyHeaders): number {
    if (Number(headers['retry-after']) > 0) return Number(headers['retry-after']) * SECOND;
    if (remaining === 0 && resetAt > clock.now()) return resetAt - clock.now();
    return Math.min(HOUR, MINUTE * 2 ** refusals++);
  }

  function waitFor(count: number, reserve: number): number {
    const until = Math.max(blockedUntil, remaining - count < limit * reserve ? resetAt : 0);
    return Math.max(0, until - clock.now());
  }

  return {
    limit: () => limit,
    waitFor,
    check(reserve) {
      const wait = waitFor(1, reserve);
      if (wait > 0) throw new GitHubUnavailable('limit', wait);
    },
    note(status, headers, message) {
      const isStated = Number(headers['x-ratelimit-limit']) > 0;
      if (isStated) {
        limit = Number(headers['x-ratelimit-limit']);
        remaining = Number(headers['x-ratelimit-remaining']);
        resetAt = Number(headers['x-ratelimit-reset']) * SECOND || 0;
      }
      const saysLimited =
        'retry-after' in headers || (isStated && remaining === 0) || /rate limit/i.test(message);
      if (status === 429 || (status === 403 && saysLimited)) {
        const wait = waitAfterRefusal(headers);
        blockedUntil = clock.now() + wait;
        throw new GitHubUnavailable('limit', wait);
      }
      refusals = 0;
    },
  };
}
