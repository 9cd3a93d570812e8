// What the page and the worker do over many steps, side by side with everything else.
import { VISITOR } from '#domain/web/headers.ts';
import { evict } from '#src/store/cache/evict.ts';
import { loadList } from '#src/store/cache/lists.ts';
import { profileResource } from '#src/store/cache/resources.ts';
import { commentList, postResource } from '#src/store/feed/feed-lists.ts';
import { compact } from '#src/store/log/compact.ts';
import { replay } from '#src/store/log/log.ts';
import { drain } from '#src/store/outbox/drain.ts';
import { takeRefusals } from '#src/store/outbox/outbox.ts';
import { LATEST, shownPosts } from '../model/check-screen.ts';
import { ensureSame } from '../model/promise.ts';
import { USERS } from '../world/site.ts';
import type { Tab } from '../world/tab.ts';
import type { World } from '../world/world.ts';

export function signIn(world: World, tab: Tab, user: string) {
  world.note('sign-in', `${tab.name} ${user}`);
  const body = { message: user, signature: '' };
  const ask = () => tab.api.call('POST /api/passport/metamask/login/', { body });
  return tab.start('sign in', () => tab.accounts.signIn(tab.api, ask));
}

export async function checkReplay(tab: Tab) {
  const { device } = tab;
  const projections = () => ['outbox', 'drafts'].map((table) => device.rows(device.viewer, table));
  const before = projections();
  await tab.read(replay);
  ensureSame(projections(), before, 'Replaying the log rebuilds the projections');
}

export const TASKS = {
  drain(world, tab) {
    const isLocked = world.chance.odds(0.6);
    world.note(isLocked ? 'drain' : 'drain without the lock', tab.name);
    const lock = isLocked ? undefined : (_: string, work: () => Promise<void>) => work();
    return tab.start('drain', () => drain(tab.store, tab.api, lock));
  },
  backgroundSync(world, { device }) {
    const worker = device.tabs.find(({ kind }) => kind === 'worker') ?? device.open('worker');
    world.note('drain in the worker', worker.name);
    return worker.start('drain', async () => {
      const viewer = await worker.accounts.viewer();
      if (viewer !== VISITOR) await drain(worker.accounts.storeOf(viewer), worker.api);
    });
  },
  loadFeed(world, tab) {
    const restart = world.chance.odds(0.7);
    world.note(restart ? 'refresh the feed' : 'scroll the feed', tab.name);
    const depth = world.pageSize * (restart ? 1 : 2);
    return tab.start('load', () => loadList(tab.store, tab.api, LATEST, { depth, restart }));
  },
  async openPost(world, tab) {
    const post = world.chance.pick(await tab.read(shownPosts));
    if (!post) return;
    world.note('open a post', `${tab.name} ${post.id}`);
    const options = { depth: world.pageSize, restart: true };
    await tab.start('load', () => postResource(post.id).load(tab.store, tab.api));
    await tab.start('load', () => loadList(tab.store, tab.api, commentList(post.id), options));
  },
  openProfile(world, tab) {
    const { id } = USERS[world.chance.below(2)];
    world.note('open a profile', `${tab.name} ${id}`);
    return tab.start('load', () => profileResource(id).load(tab.store, tab.api));
  },
  checkIn(world, tab) {
    world.note('check-in', tab.name);
    return tab.start('check in', () => tab.accounts.reconcile(tab.api));
  },
  signIn(world, tab) {
    // Mostly the same person, so that one account is on several devices.
    return signIn(world, tab, world.chance.pick([USERS[0], USERS[0], ...USERS]).id);
  },
  async signOut(world, tab) {
    if (tab.device.viewer === VISITOR) return;
    world.note('sign-out', tab.name);
    await tab.start('sign out', () => tab.accounts.signOut());
  },
  async compact(world, tab) {
    world.note('compaction', tab.name);
    await tab.start('toast', () => takeRefusals(tab.store));
    await tab.start('compact', () => compact(tab.store));
  },
  evict(world, tab) {
    const { below } = world.chance;
    world.note('eviction', tab.name);
    const limits = { lists: below(3), rowsPerList: 1 + below(3), loose: below(3) };
    return tab.start('evict', () => evict(tab.store, limits));
  },
  replay(world, tab) {
    world.note('replay', tab.name);
    return checkReplay(tab);
  },
} satisfies Record<string, (world: World, tab: Tab) => Promise<void>>;
