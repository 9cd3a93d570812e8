import { beforeEach } from 'vitest';
import type { IndexHistory, WeekEvidence } from '#domain/api/types.ts';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { DAY, HOUR, WEEK } from '#domain/time.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { addAccount, addRepo, pushCommit } from '#server/demo/stand-ins/github/changes.ts';
import type { Commit } from '#server/demo/stand-ins/github/records.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { useOwnApp } from './own-app.ts';

export const STAKING = '/api/profile/staking';
export const REFRESH = `${STAKING}/build-index/real-time/refresh`;

export const scoresOf = ({ weeks }: IndexHistory) => weeks.map(({ score }) => score).reverse();

/** Each test starts with no builders and GitHub's full quota, at noon on a Thursday. */
export function useScoring() {
  const app = useOwnApp();
  beforeEach(async () => {
    const now = app.clock.now();
    app.clock.advance(weekStartOf(now) + WEEK + 3.5 * DAY - now);
    app.wallClock.advance(2 * HOUR);
    const hourlyLimit = { anonymous: 60, authenticated: 5000 };
    // The clock stands still, so a minute's searches would have to last a whole test.
    const searchLimit = { anonymous: 10, authenticated: 1_000_000 };
    const counters = { requests: 0, charged: 0, searches: 0 };
    const health = { isDown: false, isSearchSlow: false };
    Object.assign(app.standIn.conditions, { hourlyLimit, searchLimit, ...health, ...counters });
    await app.reset();
  });

  /** On the whitelist, with a GitHub account that has one empty repository. */
  async function newBuilder(login = 'fern') {
    const { store } = app.standIn;
    const user = await app.signIn();
    const account = addAccount(store, login, 400);
    const repo = addRepo(store, account, 'kiln', { createdAt: account.createdAt });
    const now = new Date(app.clock.now());
    const link = { githubId: account.id, login, accountCreatedAt: now, linkedAt: now };
    await app.db.insert(githubAccounts).values({ ...link, userId: user.id });
    await addBuilders(app.db, [
      { userId: user.id, address: user.address, weeklyScores: [], joinedAt: now },
    ]);
    const path = `${STAKING}/users/${user.id}/build-index`;
    return {
      ...user,
      account,
      repo,
      history: (): Promise<IndexHistory> => user.read(`${path}/history`),
      week(weeksAgo = 0): Promise<WeekEvidence> {
        const start = new Date(weekStartOf(app.clock.now()) - weeksAgo * WEEK);
        return user.read(`${path}/weeks/${start.toISOString().slice(0, 10)}`);
      },
      commit(daysAgo = 0, more: Partial<Commit> = {}) {
        pushCommit(store, repo, account, { at: app.clock.now() - daysAgo * DAY, ...more });
      },
    };
  }

  return {
    app,
    newBuilder,
    /** Moves the contest's clock, and takes the turns that are then due. */
    async readAfter(ms = 0) {
      app.clock.advance(ms);
      await app.background.readIndexes();
    },
  };
}
