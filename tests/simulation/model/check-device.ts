// What must hold on a device after every step.
import { VISITOR } from '#domain/web/headers.ts';
import type { Device } from '../world/device.ts';
import { USERS } from '../world/site.ts';
import type { Tab } from '../world/tab.ts';
import type { World } from '../world/world.ts';
import type { Book } from './book.ts';
import { isEdit } from './call.ts';
import { checkScreen } from './check-screen.ts';
import { ensure, ensureSame } from './promise.ts';

const VIEWERS = [VISITOR, ...USERS.map(({ id }) => id)];

const lastViewer = new WeakMap<Device, string>();
const lastCache = new WeakMap<Book, Map<string, { version: number }>>();
const lastShown = new WeakMap<Book, unknown[]>();

export async function checkDevice(world: World, tab: Tab) {
  const { device } = tab;
  checkAccount(world, device);
  for (const viewer of VIEWERS) {
    const book = world.ledger.bookOf(device, viewer);
    const client = device.clientOf(viewer);
    if (client && book.retired.has(client)) {
      ensure(viewer !== device.viewer, 'Nothing comes back after signing out', viewer);
      continue;
    }
    checkPanel(world, book);
    checkCache(world, book);
  }

  // A write replaces a row's object, so the same objects would show the same screen.
  const book = world.ledger.bookOf(device, device.viewer);
  const rows = ['outbox', 'entities', 'lists'].flatMap((table) => device.rows(book.user, table));
  const before = lastShown.get(book) ?? [];
  if (rows.length === before.length && rows.every((row, at) => row === before[at])) return;
  lastShown.set(book, rows);
  await checkScreen(world, tab, book);
}

function checkAccount(world: World, device: Device) {
  const before = lastViewer.get(device) ?? VISITOR;
  lastViewer.set(device, device.viewer);
  if (device.viewer === before) return;
  world.say(`${device.name} now belongs to ${device.viewer}`);
  if (device.viewer !== VISITOR) {
    const book = world.ledger.bookOf(device, device.viewer);
    ensure(!book.hasLeft, 'Whoever signs out stays signed out', device.viewer);
    if (before !== VISITOR) world.count('change of user');
  } else if (device.setting('lapsed') === before) {
    world.count('lapsed login');
  } else {
    world.ledger.bookOf(device, before).recordSignOut();
  }
}

function checkPanel(world: World, book: Book) {
  const { device, user } = book;
  const panel = device.panel(user);
  for (const entry of book.open) {
    const row = panel.find(({ seq }) => seq === entry.seq);
    if (!row) {
      const isMoot = entry.postId !== entry.id || entry.kind === 'like' || isEdit(entry.kind);
      const subjects = isEdit(entry.kind) ? [entry.postId, entry.id] : [entry.postId];
      const isGone = isMoot && subjects.some((id) => world.truth.deleted.has(id ?? ''));
      ensure(entry.isAnswered || isGone, 'No intent is lost', entry);
      entry.fate = entry.isAnswered ? 'delivered' : 'gone with its post';
    } else if (row.status === 'refused') {
      const crashes = entry.heard.filter((status) => status === 500).length;
      ensure(entry.heard.includes(410) || crashes >= 3, 'Only the server refuses', entry);
    }
  }
  ensureSame(
    panel.map(({ seq }) => seq),
    book.open.map(({ seq }) => seq),
    'The outbox holds only what is unsettled',
  );
  const drafts = device.rows(user, 'drafts').map(({ key, draft }) => [key, draft.content]);
  ensureSame(drafts.sort(), [...book.drafts].sort(), 'A draft is kept until it is sent');
}

function checkCache({ truth }: World, book: Book) {
  const { device, user } = book;
  const before = lastCache.get(book);
  const rows = new Map(device.rows(user, 'entities').map((row) => [row.kind + row.id, row]));
  lastCache.set(book, rows);
  for (const [key, row] of rows) {
    const held = before?.get(key);
    if (held === row) continue;
    const { kind, value, version } = row;
    ensure(version >= (held?.version ?? 0), 'The cache never goes back a version', key);
    if (kind === 'me') ensureSame(value.id, user, 'A store holds its own user');
    if (!value || !['post', 'profile', 'like'].includes(kind)) continue;
    const isOwn = truth.served.has(`${user} ${JSON.stringify(value)}`);
    ensure(isOwn, 'A store holds nothing made for another viewer', { user, key });
  }
}
