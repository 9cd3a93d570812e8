// The network mends, everyone comes back to their devices, and all must end in agreement.

import { loadList } from '#src/store/cache/lists.ts';
import { profileResource } from '#src/store/cache/resources.ts';
import { commentList } from '#src/store/feed/feed-lists.ts';
import { compact } from '#src/store/log/compact.ts';
import { drain } from '#src/store/outbox/drain.ts';
import type { Book } from '../model/book.ts';
import { checkBooks, checkConverged, checkTables } from '../model/check-outcome.ts';
import { EVERY_ROW, LATEST } from '../model/check-screen.ts';
import { ensureSame } from '../model/promise.ts';
import { USERS } from '../world/site.ts';
import type { Tab } from '../world/tab.ts';
import type { World } from '../world/world.ts';
import { discardRow, retryRow } from './clicks.ts';
import { checkReplay, signIn, TASKS } from './tasks.ts';

/** An intent, its undoing and what waited for it may each need a round. */
const ROUNDS = 5;

export async function heal(world: World) {
  const { scheduler, devices, ledger } = world;
  world.say('* the network heals');
  world.weather.faultRate = 0;
  for (const device of devices) device.offline = false;
  scheduler.moves = Number.MAX_SAFE_INTEGER;
  await world.run();
  for (const device of devices) await TASKS.checkIn(world, device.anyTab());
  await world.run();
  for (const book of ledger.books) if (book.open.length > 0) await emptyOutbox(world, book);

  world.say('* the last stray requests arrive');
  scheduler.moves = Infinity;
  await world.run();
  checkBooks(world);
  await checkTables(world);
  for (const device of devices) await converge(world, device.anyTab());
  const unfinished = devices.flatMap(({ tabs }) => tabs.flatMap(({ tasks }) => tasks));
  ensureSame(unfinished, [], 'Nothing hangs');
}

async function emptyOutbox(world: World, book: Book) {
  const { device, user } = book;
  const tab = device.anyTab();
  if (device.viewer !== user || world.truth.logins.get(device.cookie ?? '') !== user) {
    await signIn(world, tab, user);
    await world.run();
  }
  const firstRefused = () => device.panel(user).find(({ status }) => status === 'refused');
  for (let round = 0; round < ROUNDS && book.open.length > 0; round++) {
    for (let row = firstRefused(); row; row = firstRefused()) {
      if (round === 0 && world.chance.odds(0.7)) await retryRow(world, tab, book, row);
      else await discardRow(world, tab, book, row);
    }
    await tab.start('drain', () => drain(tab.store, tab.api));
    await world.run();
  }
}

async function converge(world: World, tab: Tab) {
  const { truth } = world;
  const commented = new Set([...truth.comments.values()].map(({ postId }) => postId));
  const threads = [...commented].filter((id) => truth.isLive(id));
  const people = USERS.map(({ id }) => id).filter((id) =>
    (['follow', 'likeMember'] as const).some((kind) => truth.fansOf(kind, id).history.length > 1),
  );
  const everything = { depth: EVERY_ROW, restart: true };
  await tab.start('refresh', async () => {
    const { store, api } = tab;
    await loadList(store, api, LATEST, everything);
    for (const id of threads) await loadList(store, api, commentList(id), everything);
    for (const id of people) await profileResource(id).load(store, api);
    await compact(store);
  });
  await world.run();
  await checkConverged(world, tab, threads, people);
  await checkReplay(tab);
}
