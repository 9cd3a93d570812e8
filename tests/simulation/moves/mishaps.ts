// What goes wrong apart from single requests.

import { DAY, HOUR, MINUTE } from '#domain/time.ts';
import { VISITOR } from '#domain/web/headers.ts';
import { loadList } from '#src/store/cache/lists.ts';
import { drain } from '#src/store/outbox/drain.ts';
import { LATEST } from '../model/check-screen.ts';
import { USERS } from '../world/site.ts';
import type { Tab } from '../world/tab.ts';
import type { World } from '../world/world.ts';
import { CLICKS } from './clicks.ts';
import { signIn, TASKS } from './tasks.ts';

export const SKEWS = [-400 * DAY, -HOUR, -MINUTE, 0, MINUTE, 2 * HOUR, 400 * DAY];

export const MISHAPS = {
  async kill(world, tab) {
    await TASKS.drain(world, tab);
    await world.run(world.chance.below(12));
    const { device } = tab;
    const busy = device.tabs.filter(({ tasks }) => tasks.length > 0);
    const victim = world.chance.pick(busy.length > 0 ? busy : device.tabs);
    const wasBusy = busy.length > 0;
    world.note('kill', `${victim.name} during [${victim.tasks.join(', ')}]`);
    const isBetweenTransactions = (await victim.kill()).some(({ inOrder }) => inOrder);
    if (isBetweenTransactions) world.count('kill between transactions');
    else if (wasBusy) world.count('kill while waiting for the network or a lock');
  },
  /** The cookie changes under a tab that is still at work for the last user. */
  async lendDevice(world, tab) {
    const { device, store, api } = tab;
    if (device.viewer === VISITOR) return;
    await CLICKS.follow(world, tab, world.ledger.bookOf(device, device.viewer));
    const borrower = world.chance.pick(USERS.filter(({ id }) => id !== device.viewer));
    await signIn(world, device.anyTab(), borrower.id);
    await world.run(world.chance.below(12));
    await tab.start('drain', () => drain(store, api));
    await tab.start('load', () => loadList(store, api, LATEST, { depth: 1, restart: true }));
  },
  async expireLogin(world, { device }) {
    if (!device.cookie) return;
    world.note('expired login', device.name);
    world.truth.logins.delete(device.cookie);
    await world.site.endLogin(device.cookie);
  },
  jumpClock(world, { device }) {
    device.skew = world.chance.pick(SKEWS);
    world.note('clock jump', `${device.name} is ${device.skew} ms ahead`);
  },
  passTime(world) {
    world.note('hours pass', 'on every clock');
    world.site.clock.time += 2 * HOUR;
  },
  switchNetwork(world, { device }) {
    device.offline = !device.offline;
    world.note(device.offline ? 'going offline' : 'going online', device.name);
  },
  /** Long enough for an intent to be refused. */
  async crashServer(world, tab) {
    world.note('run of 500s', tab.name);
    world.weather.crashing = true;
    for (let round = 0; round < 3; round++) {
      await TASKS.drain(world, tab);
      await world.run(40);
    }
    world.weather.crashing = false;
  },
} satisfies Record<string, (world: World, tab: Tab) => unknown>;
