// One schedule: people sign in, act while things go wrong, and then the network heals.
import { VISITOR } from '#domain/web/headers.ts';
import { checkDevice } from './model/check-device.ts';
import { BrokenPromise } from './model/promise.ts';
import { CLICKS } from './moves/clicks.ts';
import { heal } from './moves/heal.ts';
import { MISHAPS, SKEWS } from './moves/mishaps.ts';
import { signIn, TASKS } from './moves/tasks.ts';
import { installBrowser } from './world/browser.ts';
import { type Site, USERS } from './world/site.ts';
import type { Tab } from './world/tab.ts';
import { biased, readable, World } from './world/world.ts';

const LENGTHS = [10, 20, 30];
/** A click may find nothing on the screen to act on, and then another is chosen. */
const CLICK_TRIES = 5;

const WEIGHTS = {
  clicks: {
    like: 6,
    follow: 4,
    likeMember: 4,
    draft: 1,
    post: 3,
    comment: 5,
    editPost: 4,
    editComment: 5,
    deletePost: 1.5,
    deleteComment: 5,
    retry: 8,
    discard: 4,
  },
  tasks: {
    drain: 4,
    backgroundSync: 2,
    loadFeed: 4,
    openPost: 2,
    openProfile: 2,
    checkIn: 2,
    signIn: 1,
    signOut: 1,
    compact: 2,
    evict: 1,
    replay: 1,
  },
  mishaps: {
    kill: 5,
    lendDevice: 2,
    expireLogin: 1,
    jumpClock: 2,
    passTime: 1,
    switchNetwork: 2,
    crashServer: 1,
  },
};

export async function runSchedule(site: Site, seed: number) {
  await site.reset();
  const world = new World(site, seed);
  const uninstall = installBrowser(world);
  let failure: string | undefined;
  try {
    await begin(world);
    await play(world);
    await heal(world);
  } catch (error) {
    failure = readable(error instanceof BrokenPromise ? error.message : `${error}\n${error.stack}`);
  } finally {
    for (const tab of world.devices.flatMap(({ tabs }) => tabs)) await tab.kill();
    uninstall();
  }
  return { failure, counts: world.counts, trace: readable(world.trace.join('\n')) };
}

/** Everyone is signed in and has seen one post, over a sound network. */
async function begin(world: World) {
  const { chance, weather, devices, ledger } = world;
  const { faultRate } = weather;
  weather.faultRate = 0;
  for (const device of devices) {
    const tab = device.anyTab();
    const isFirst = device === devices[0];
    device.skew = chance.pick(SKEWS);
    await signIn(world, tab, USERS[isFirst ? 0 : chance.below(2)].id);
    await world.run();
    if (isFirst) await CLICKS.post(world, tab, ledger.bookOf(device, device.viewer));
    await (isFirst ? TASKS.drain : TASKS.loadFeed)(world, tab);
    await world.run();
  }
  weather.faultRate = faultRate;
}

async function play(world: World) {
  const { chance, scheduler } = world;
  const clicks = biased(chance, WEIGHTS.clicks);
  const tasks = biased(chance, WEIGHTS.tasks);
  const mishaps = biased(chance, WEIGHTS.mishaps);
  const pace = chance.pick([6, 14, 30]);
  const length = chance.pick(LENGTHS);
  for (; scheduler.moves < length; scheduler.moves++) {
    const tab = chance.pick(world.devices).anyTab();
    const { device } = tab;
    const sort = chance.weighted({ click: 5, task: 4, mishap: 1.5 });
    if (sort === 'mishap') await MISHAPS[chance.weighted(mishaps)](world, tab);
    else if (sort === 'task') await TASKS[chance.weighted(tasks)](world, tab);
    else if (device.viewer === VISITOR) await TASKS.signIn(world, tab);
    else {
      do await click(world, tab, clicks);
      while (chance.odds(0.3));
      if (chance.odds(0.6)) await TASKS.drain(world, tab);
    }
    await world.run(chance.below(pace));
  }
}

async function click(world: World, tab: Tab, weights: typeof WEIGHTS.clicks) {
  const book = world.ledger.bookOf(tab.device, tab.device.viewer);
  const lines = world.trace.length;
  for (let tries = 0; tries < CLICK_TRIES && world.trace.length === lines; tries++) {
    await CLICKS[world.chance.weighted(weights)](world, tab, book);
  }
  await checkDevice(world, tab);
}
