import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { MAX_KEPT_COPIES } from '#domain/people/kept-wallet.ts';
import { SECOND } from '#domain/time.ts';
import { RATE_LIMITS } from '#domain/web/rate-limits.ts';
import { createApp } from '#server/app.ts';
import { keptWallets } from '#server/identity/kept-wallets/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import { client } from '../support/client.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { useOwnApp } from '../support/own-app.ts';
import { boundProject, ok } from '../support/projects.ts';
import { newAccount } from '../support/users.ts';

const KEEP = '/api/passport/kept-wallets/';
const FIND = '/api/passport/kept-wallets/find/';

const app = useOwnApp();
const visitor = client(IN_PROCESS_URL, undefined, (request) => app.fetch(request));
const hex = (bytes: number) => randomBytes(bytes).toString('hex');
const newCopy = (token = hex(32)) => ({ token, ciphertext: hex(48) });
const find = async (token: string) => (await ok(visitor.post(FIND, { token }))).data;

async function deleteAccount(user: typeof visitor) {
  const { username } = await user.read('/api/passport/user/');
  await ok(user.send('DELETE', '/api/passport/user/delete/', { body: { username } }));
}

it('gives a copy to whoever has its token, and stores neither the token nor a repeat', async () => {
  const [user, copy] = [await app.signIn(), newCopy()];
  expect((await visitor.post(KEEP, { copies: [copy] })).status).toBe(401);
  await ok(user.post(KEEP, { copies: [copy, copy] }));
  await ok(user.post(KEEP, { copies: [copy] }));
  expect([await find(copy.token), await find(hex(32))]).toEqual([[copy.ciphertext], []]);
  expect(JSON.stringify(await app.db.select().from(keptWallets))).not.toContain(copy.token);
});

it('lets nobody who has seen a token replace its copy, or crowd it out', async () => {
  const [owner, other, copy] = [await app.signIn(), await app.signIn(), newCopy()];
  await ok(owner.post(KEEP, { copies: [copy] }));
  app.wallClock.advance(SECOND);
  const copies = Array.from({ length: MAX_KEPT_COPIES }, () => newCopy(copy.token));
  await ok(other.post(KEEP, { copies }));
  const found = await find(copy.token);
  expect([found[0], found.length]).toEqual([copy.ciphertext, MAX_KEPT_COPIES]);
});

it('bounds an account’s copies, stores none of a refused request, and still takes a repeat', async () => {
  const user = await app.signIn();
  const copies = Array.from({ length: MAX_KEPT_COPIES - 1 }, () => newCopy());
  await ok(user.post(KEEP, { copies }));
  const [last, extra] = [newCopy(), newCopy()];
  expect(await user.post(KEEP, { copies: [last, extra] })).toMatchObject({
    status: 403,
    body: { code: 'too_many_kept_wallets' },
  });
  expect(await find(last.token)).toEqual([]);
  await ok(user.post(KEEP, { copies: [last] }));
  await ok(user.post(KEEP, { copies }));
});

it.each([
  ['a short token', { token: 'abc' }],
  ['a bare private key', { ciphertext: hex(32) }],
  ['a long ciphertext', { ciphertext: hex(49) }],
])('refuses %s', async (_, change) => {
  const reply = await (await app.signIn()).post(KEEP, { copies: [{ ...newCopy(), ...change }] });
  expect(reply).toMatchObject({ status: 400, body: { code: 'bad_digits' } });
});

it('keeps a wallet through a ban and a deletion, as it may still have stakes', async () => {
  const [user, copy] = [await app.signIn(), newCopy()];
  await app.db.update(users).set({ isBanned: true }).where(eq(users.id, user.id));
  await ok(user.post(KEEP, { copies: [copy] }));
  await deleteAccount(user);
  expect(await find(copy.token)).toEqual([copy.ciphertext]);
});

it('limits the rate of look-ups and of keeping', async () => {
  const guards = { rateLimitFactor: 1 / RATE_LIMITS.keptWallet.perUser };
  const limited = createApp({ ...app.services, guards }, { distFolder: 'no-page' });
  const token = await (await app.newUser()).login();
  const user = client(IN_PROCESS_URL, token, async (request) => limited.answer(request));
  await ok(user.post(FIND, { token: hex(32) }));
  for (const reply of [
    await user.post(FIND, { token: hex(32) }),
    await user.post(KEEP, { copies: [newCopy()] }),
  ]) {
    expect(reply).toMatchObject({ status: 429, body: { values: { rate: 'keptWallet' } } });
  }
});

it('says that a wallet is only a project’s, unless it has an account or its owner has left', async () => {
  const isOnlyForProject = async ({ address }: { address: string }) =>
    (await visitor.read(`/api/passport/wallets/${address}/`)).is_only_for_project;
  const [own, projects] = [newAccount(), newAccount()];
  const owner = await app.signIn(own.address);
  await boundProject(owner, {}, own);
  await boundProject(owner, {}, projects);
  expect(await Promise.all([projects, own, newAccount()].map(isOnlyForProject))).toEqual([
    true,
    false,
    false,
  ]);
  await app.db.update(users).set({ isDeleted: true }).where(eq(users.id, owner.id));
  expect(await isOnlyForProject(projects)).toBe(false);
});
