import { privateKeyToAccount } from 'viem/accounts';
import { expect, test } from 'vitest';
import type { WayBack } from '#machines/bring-back.ts';
import { keptWallets } from '#server/identity/kept-wallets/tables.ts';
import {
  acceptOwnKeys,
  findKeys,
  findProjectKeys,
  keyToSignIn,
} from '#src/actions/session/wallet/find-keys.ts';
import { keepKeys } from '#src/actions/session/wallet/keep-keys.ts';
import { makeRecoveryCode } from '#src/actions/session/wallet/recovery-code.ts';
import { createApi } from '#src/api/client.ts';
import { makePracticeKey } from '#src/chain/wallets.ts';
import { Accounts } from '#src/store/database/accounts.ts';
import { isKept, type PracticeKey } from '#src/store/database/device.ts';
import { newStorage } from '#tests/page/support/store.ts';
import { client } from '#tests/server/support/client.ts';
import { IN_PROCESS_URL } from '#tests/server/support/in-process.ts';
import { useOwnApp } from '#tests/server/support/own-app.ts';
import { boundProject } from '#tests/server/support/projects.ts';
import { type Fault, loseReply, noFault } from './device.ts';

const app = useOwnApp();
const apiAs = (token?: string, fault: Fault = noFault) =>
  createApi({
    origin: IN_PROCESS_URL,
    fetch(url, init) {
      const headers = { ...init.headers, ...(token && { Authorization: `Bearer ${token}` }) };
      return fault(() => app.fetch(new Request(url, { ...init, headers })), url);
    },
  });
const visitor = apiAs();
const find = (way: WayBack) => findKeys(visitor, way, new AbortController().signal);
const addresses = (keys: { address: string }[]) => keys.map(({ address }) => address).sort();

/** A user with a project, whose two keys are as release 0.1.0 stored them. */
async function newBuilder() {
  const own = { ...makePracticeKey(), origin: 'made', backup: 'done' } as PracticeKey;
  const project = { ...makePracticeKey(), origin: 'project', backup: 'due' } as PracticeKey;
  const token = await (await app.newUser(own.address)).login();
  const caller = client(IN_PROCESS_URL, token, app.fetch);
  await boundProject(caller, {}, privateKeyToAccount(project.privateKey));
  const user = await caller.read('/api/passport/user/');

  async function deviceWith(...keys: PracticeKey[]) {
    const accounts = new Accounts(newStorage());
    await accounts.device.practiceKeys.bulkPut(keys);
    await accounts.enter(user);
    const session = { accounts, user, store: accounts.storeOf(user.id), isLogoutDue: false };
    return { ...session, keys: () => accounts.device.practiceKeys.toArray() };
  }
  return { own, project, token, api: apiAs(token), code: makeRecoveryCode(), deviceWith };
}

test('a code keeps a released wallet with its project’s, and nobody else’s key', async () => {
  const { own, project, api, code, deviceWith } = await newBuilder();
  const strangers = (await newBuilder()).project;
  const device = await deviceWith(own, project, strangers);
  await keepKeys(device, api);
  expect((await device.keys()).filter(isKept)).toEqual([]);

  await keepKeys(device, api, code);
  const found = await find({ kind: 'code', code });
  expect(found).toMatchObject([
    { privateKey: own.privateKey, origin: 'imported' },
    { privateKey: project.privateKey, origin: 'project' },
  ]);
  expect((await keyToSignIn(visitor, found)).address).toBe(own.address);
  const stored = JSON.stringify(await app.db.select().from(keptWallets));
  for (const secret of [code, own.privateKey.slice(2)]) expect(stored).not.toContain(secret);

  await device.accounts.signOut();
  expect(await device.keys()).toEqual([strangers]);
});

test('a project’s key that is made later is kept unasked, and the owner’s key finds it', async () => {
  const { own, project, api, code, deviceWith } = await newBuilder();
  const device = await deviceWith(own);
  await keepKeys(device, api, code);
  await device.accounts.device.saveKey(project);
  await keepKeys(device, api);
  expect(addresses(await findProjectKeys(visitor, own))).toEqual([project.address]);
});

test('the owner of a wallet app keeps a project’s key by itself, and it signs nobody in', async () => {
  const { project, api, code, deviceWith } = await newBuilder();
  await keepKeys(await deviceWith(project), api, code);
  const found = await find({ kind: 'code', code });
  await expect(keyToSignIn(visitor, found)).rejects.toThrow('a project’s wallet');
  const next = await deviceWith();
  await acceptOwnKeys(next, api, found);
  expect(await next.keys()).toMatchObject([{ address: project.address, owner: next.user.id }]);
});

test('a project’s backup file signs nobody in, and is accepted from its owner alone', async () => {
  const [{ project, api, deviceWith }, other] = [await newBuilder(), await newBuilder()];
  const fromFile: PracticeKey[] = [{ ...project, origin: 'imported', keeping: 'kept' }];
  await expect(keyToSignIn(visitor, fromFile)).rejects.toThrow('a project’s wallet');

  const [owners, others] = [await deviceWith(), await other.deviceWith()];
  await expect(acceptOwnKeys(others, other.api, fromFile)).rejects.toThrow('neither your wallet');
  expect(await others.keys()).toEqual([]);
  await acceptOwnKeys(owners, api, fromFile);
  expect(await owners.keys()).toMatchObject([{ address: project.address, origin: 'project' }]);
});

test('a key that is not known to be kept outlasts a sign-out, unless it is given up', async () => {
  const { own, token, code, deviceWith } = await newBuilder();
  const device = await deviceWith(own, { ...makePracticeKey(), origin: 'sample' });
  await expect(keepKeys(device, apiAs(token, loseReply), code)).rejects.toThrow('Network error');
  await device.accounts.signOut();
  expect(await device.keys()).toEqual([own]);
  await device.accounts.enter(device.user);
  await device.accounts.signOut([own.address]);
  expect(await device.keys()).toEqual([]);
});

test('a server that has lost its copies gets them again, for every code', async () => {
  const { own, api, code, deviceWith } = await newBuilder();
  const [device, second] = [await deviceWith(own), makeRecoveryCode()];
  await keepKeys(device, api, code);
  await keepKeys(device, api, second);
  await app.db.delete(keptWallets);
  await expect(find({ kind: 'code', code })).rejects.toThrow('No wallet is kept here');
  await keepKeys(device, api);
  for (const each of [code, second]) {
    expect(addresses(await find({ kind: 'code', code: each }))).toEqual([own.address]);
  }
});
