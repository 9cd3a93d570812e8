import { afterAll, beforeAll, expect, test } from 'vitest';
import { runSchedule } from './schedule.ts';
import { NETWORK_FAULTS } from './world/network.ts';
import { openSite, type Site } from './world/site.ts';

/** Any change to the store reshuffles the schedules, so the set grows until it has met everything. */
const SCHEDULES = { least: 16, most: 120 };

const ACTIONS = `like, unlike, follow, unfollow, draft, post, post with an image, comment,
  like a profile, unlike a profile,
  like of a waiting post, comment on a waiting post, delete a post, delete a waiting post,
  edit a post, edit a waiting post, edit a comment, edit a waiting comment,
  delete a comment, delete a waiting comment, Retry, Discard, undoing, sign-out, change of user,
  drain, drain without the lock, drain in the worker, refresh the feed, scroll the feed,
  open a post, open a profile, compaction, eviction, replay`;
const FAULTS = `offline, reordered request, stale page, run of 500s, expired login, lapsed login,
  intent turned away with 401, intent turned away with 409, clock jump, kill between transactions,
  kill while waiting for the network or a lock, replayed like, replayed follow, replayed post,
  replayed comment, replayed likeMember, replayed editPost`;

let site: Site;
beforeAll(async () => {
  site = await openSite();
});
afterAll(() => site.close());

test('every promise holds, in schedules that between them meet every action and fault', async () => {
  const unmet = new Set([...`${ACTIONS}, ${FAULTS}`.split(/,\s+/), ...Object.keys(NETWORK_FAULTS)]);
  for (let seed = 1; seed <= (unmet.size > 0 ? SCHEDULES.most : SCHEDULES.least); seed++) {
    const { failure, counts } = await runSchedule(site, seed);
    expect(failure, `npm run simulate -- --seed ${seed}`).toBeUndefined();
    for (const name of Object.keys(counts)) unmet.delete(name);
  }
  expect([...unmet]).toEqual([]);
}, 180_000);

test('a seed gives the same schedule whatever ran before it', async () => {
  const first = await runSchedule(site, 1);
  const other = await runSchedule(site, 2);
  expect(await runSchedule(site, 1)).toEqual(first);
  expect(other.trace).not.toEqual(first.trace);
});
