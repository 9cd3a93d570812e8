import { HOUR, WEEK } from '#domain/time.ts';
import { readContestRow, stageAt } from '#server/contest/contests/contest-row.ts';
import { tellOfDeadlines } from '#server/people/notifications/deadlines.ts';
import { tellUnfinished } from '#server/people/notifications/unfinished.ts';
import { orderSummaries } from '#server/people/notifications/weekly-mail.ts';
import type { Services } from '#server/platform/services.ts';
import { tellFaucetReady } from '#server/points/faucet/tell-ready.ts';
import { checkGrown } from '#server/scoring/missions/tell-claimable.ts';

/** Tells of what only the passing of time causes. What it remembers only spares work. */
export function createReminder(services: Services): () => Promise<void> {
  let last = -Infinity;
  return async () => {
    const contest = await readContestRow(services.db);
    const now = services.clock.now();
    // A demo that is reset goes back in time.
    const from = last < 0 || last > now ? now - WEEK : last;
    await tellOfDeadlines(services, contest);
    await tellUnfinished(services, contest);
    if (stageAt(contest, now) === 'ongoing') await tellFaucetReady(services, { from, to: now });
    if (Math.floor(from / HOUR) < Math.floor(now / HOUR)) await checkGrown(services, contest);
    await orderSummaries(services);
    last = now;
  };
}
