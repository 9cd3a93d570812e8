import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { getTableConfig } from 'drizzle-orm/pg-core';
import { describe, expect, it } from 'vitest';
import { NEEDS_WALLET } from '#domain/text/messages.ts';
import { MINUTE } from '#domain/time.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { projects } from '#server/building/projects/tables.ts';
import { PERSONAL_DATA } from '#server/overview/account/personal-data.ts';
import { resumes } from '#server/people/resumes/tables.ts';
import { missionClaims } from '#server/scoring/missions/tables.ts';
import { readContactSheet } from '#server/scoring/results/sheets.ts';
import { client } from '../support/client.ts';
import { credit, newOrganiser } from '../support/console.ts';
import { authorize, linkGithub } from '../support/github.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { useOwnApp } from '../support/own-app.ts';
import { newSolanaWallet, signedBySolana, withWallet } from '../support/passport.ts';
import { plain } from '../support/pictures.ts';
import { ok } from '../support/projects.ts';
import { newAccount } from '../support/users.ts';

const app = useOwnApp();
const as = (token?: string) => client(IN_PROCESS_URL, token, (request) => app.fetch(request));
const visitor = as();
type Caller = typeof visitor;

const SOLANA = '/api/passport/solana/login/';
const CONTACTS = '/api/profile/users/private-contacts/';
const EXTRA = '/api/passport/user-extra-info/';

const entered = ({ token, user }) => ({ ...as(token), id: String(user.id), user });
const bySolana = async (wallet = newSolanaWallet()) =>
  entered(await ok(visitor.post(SOLANA, await signedBySolana(visitor, wallet))));
const byWallet = async (account = newAccount()) =>
  entered(await ok(withWallet(visitor, 'login', account)));
const disconnect = (user: Caller, id: string) =>
  user.post(`/api/passport/social/${id}/disconnect/`);
const draw = (user: Caller, address: string) => user.post('/api/faucet/history', { address });
const whitelist = ({ id, address }) =>
  addBuilders(app.db, [{ userId: id, address, weeklyScores: [], joinedAt: new Date(0) }]);

async function deleteAccount(user: Caller) {
  const { username } = await user.read('/api/passport/user/');
  await ok(user.send('DELETE', '/api/passport/user/delete/', { body: { username } }));
}

describe('Solana', () => {
  it('signs the same wallet in to the same account, which then chooses its names', async () => {
    const wallet = newSolanaWallet();
    const first = await bySolana(wallet);
    const setUp = (username: string) =>
      first.post('/api/passport/social/user_setup/', { username, nickname: 'Sol' });
    expect(first.user.needs_setup).toBe(true);
    const { user: other } = await byWallet();
    expect(other.needs_setup).toBe(false);
    expect((await setUp(other.username)).body.fields.username[0]).toContain('is taken');
    await ok(setUp(' @Sol_1'));
    const names = { username: 'sol_1', nickname: 'Sol', needs_setup: false };
    expect((await bySolana(wallet)).user).toMatchObject({ id: first.id, ...names });
  });

  it('refuses a replay, another site’s message, another key and a mangled address', async () => {
    const blamed = async (body: object) =>
      Object.keys((await visitor.post(SOLANA, body)).body.fields);
    const signed = await signedBySolana(visitor);
    expect(await blamed({ ...signed, address: newSolanaWallet().address })).toEqual(['signature']);
    expect(await blamed({ ...signed, address: 'z'.repeat(44) })).toEqual(['address']);
    const foreign = await signedBySolana(visitor, undefined, 'https://elsewhere.test');
    expect(await blamed(foreign)).toEqual(['signature']);
    await ok(visitor.post(SOLANA, signed));
    expect(await blamed(signed)).toEqual(['nonce']);
  });

  it('connects to one account only', async () => {
    const [user, other, wallet] = [await app.signIn(), await app.signIn(), newSolanaWallet()];
    const connect = async (caller: Caller) =>
      caller.post(SOLANA, { ...(await signedBySolana(caller, wallet)), process: 'connect' });
    expect((await connect(visitor)).status).toBe(401);
    await ok(connect(user));
    expect((await connect(other)).status).toBe(403);
    expect((await bySolana(wallet)).id).toBe(user.id);
  });
});

describe('GitHub', () => {
  /** `onGithub` decides which account the stand-in takes the person for. */
  async function signIn(onGithub: Caller, button: string, keepsCookie = true) {
    const started = await visitor.post('/api/passport/github/login/', {
      process: 'login',
      next: '/#feed',
    });
    const { headers } = await onGithub.send('POST', started.body.authorize_url, { raw: button });
    const callback = String(headers.get('Location')).replace(IN_PROCESS_URL, '');
    const Cookie = keepsCookie ? String(started.headers.get('Set-Cookie')?.split(';')[0]) : '';
    const back = (await visitor.send('GET', callback, { headers: { Cookie } })).headers;
    const token = /buildstake_token=([\w-]+)/.exec(back.get('Set-Cookie') ?? '')?.[1];
    const user = await as(token).read('/api/profile/home/auth/user/');
    return { ...as(token), user, path: back.get('Location') };
  }

  it('makes an account for a newcomer, who cannot disconnect it', async () => {
    const newcomer = await signIn(visitor, 'age_in_days=730');
    expect(newcomer).toMatchObject({
      path: '/?github=signed_in#feed',
      user: { needs_setup: true },
    });
    expect((await disconnect(newcomer, 'github')).body.detail[0]).toContain('only way to sign in');
  });

  it('signs in to the account that connected it, in the browser that began', async () => {
    const user = await app.signIn();
    await linkGithub(user);
    expect((await signIn(user, 'choice=current')).user.id).toBe(user.id);
    expect(await signIn(user, 'choice=current', false)).toMatchObject({
      path: '/?github=expired#feed',
      user: { authenticated: false },
    });
  });

  it('is public unless the profile’s links are hidden, also for a builder', async () => {
    const user = await app.signIn();
    await linkGithub(user);
    await user.post(SOLANA, { ...(await signedBySolana(user)), process: 'connect' });
    const shown = async () =>
      (await visitor.read(`/api/passport/users/${user.id}/accounts/`)).data.map(
        (one) => one.provider,
      );
    expect(await shown()).toEqual(['metamask', 'github']);
    await app.db.insert(resumes).values({ userId: user.id, hidden: ['connected_links'] });
    expect(await shown()).toEqual(['metamask']);
    await whitelist(user);
    expect(await shown()).toEqual(['metamask']);
  });
});

describe('an account without a wallet', () => {
  it('has empty lists, and is told to link one where it is needed', async () => {
    const user = await bySolana();
    for (const list of ['devs', 'projects', 'history']) {
      expect((await user.read(`/api/staking/${list}`)).data).toEqual([]);
    }
    expect((await user.read(`${await user.directoryPath()}?staked_only=true`)).data).toEqual([]);
    expect(Object.values(await user.read('/api/onboarding/status'))).not.toContain(true);
    const { name: contest_name } = await user.read('/api/contests/current');
    for (const { status, body } of [
      await draw(user, newAccount().address),
      await user.post('/api/whitelist', { contest_name }),
      await user.post('/api/campaign/campaigns/1/claim-nfts/2/', { gas_free: true }),
    ]) {
      expect([status, body.detail]).toEqual([403, [NEEDS_WALLET]]);
    }
  });

  it('links one that has no account, and keeps it once it is used', async () => {
    const [user, own, taken] = [await bySolana(), newAccount(), newAccount()];
    await byWallet(taken);
    expect((await withWallet(user, 'connect', taken)).body.detail[0]).toContain('of its own');
    await ok(withWallet(user, 'connect'));
    expect((await withWallet(user, 'connect', own)).status).toBe(403);
    await ok(disconnect(user, 'metamask'));
    await ok(withWallet(user, 'connect', own));
    expect((await byWallet(own)).id).toBe(user.id);
    await ok(draw(user, own.address));
    expect((await disconnect(user, 'metamask')).body.detail[0]).toContain('used the faucet');
  });
});

it('leaves one way in when all are disconnected at once', async () => {
  const user = await bySolana();
  await withWallet(user, 'connect');
  await linkGithub(user);
  const all = await Promise.all(['metamask', 'github', 'solana'].map((id) => disconnect(user, id)));
  expect(all.map(({ status }) => status).sort()).toEqual([200, 200, 403]);
  expect((await user.read('/api/passport/social/connections/')).data).toHaveLength(1);
});

it('signs in a second device once, within ten minutes, while the first is signed in', async () => {
  let user = await app.signIn();
  const make = async (): Promise<string> =>
    (await ok(user.post('/api/passport/device/code/'))).code;
  const enter = (code: string) => visitor.post('/api/passport/device/login/', { code });
  const [replaced, code] = [await make(), await make()];
  expect((await enter(replaced)).status).toBe(400);
  const typed = code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o');
  const both = await Promise.all([enter(typed), enter(typed)]);
  expect(both.flatMap(({ body }) => body.user?.id ?? [])).toEqual([user.id]);
  const late = await make();
  app.wallClock.advance(10 * MINUTE);
  expect((await enter(late)).status).toBe(400);
  user = await app.signIn();
  const orphan = await make();
  await user.post('/api/passport/logout/');
  expect((await enter(orphan)).status).toBe(400);
});

it('shows private details to their owner and in the organiser’s export only', async () => {
  const [user, other] = [await app.signIn(), await app.signIn()];
  await whitelist(user);
  await ok(user.post(CONTACTS, { telegram: ' hush1 ', phone: '1' }));
  await ok(user.post(EXTRA, { country: 'hush2' }));
  const saved = await ok(user.post(CONTACTS, { phone: '' }));
  expect(saved).toEqual({ telegram: 'hush1', discord: '', phone: '', other: '' });
  expect((await user.read(EXTRA)).country).toBe('hush2');
  const seen = [await other.read(CONTACTS), await other.profile(user.id)];
  expect(JSON.stringify(seen)).not.toContain('hush');
  expect((await readContactSheet(app.db)).csv).toMatch(/hush1.*hush2/);
});

describe('deleting an account', () => {
  async function query(statement: string): Promise<Record<string, string>[]> {
    return Object(await app.db.execute(sql.raw(statement))).rows;
  }

  async function tablesThatSay(text: string) {
    const found: string[] = [];
    const tables = await query(`select tablename from pg_tables where schemaname = 'buildstake'`);
    for (const { tablename } of tables) {
      const rows = await query(`select from buildstake.${tablename} t where t::text ~* '${text}'`);
      if (rows.length > 0) found.push(String(tablename));
    }
    return found;
  }

  const nameOf = (column) =>
    `${getTableConfig(column.table).name}.${column.name.replace(/[A-Z]/g, '_$&').toLowerCase()}`;

  it('has a rule in PERSONAL_DATA for every foreign key to a user', async () => {
    const keys = await query(`
      select relname || '.' || attname as name from pg_constraint
      join pg_class on pg_class.oid = conrelid
      join pg_attribute on attrelid = conrelid and attnum = conkey[1]
      where confrelid = 'buildstake.users'::regclass`);
    const ruled = Object.values(PERSONAL_DATA).flat().map(nameOf);
    expect(ruled.sort()).toEqual(keys.map(({ name }) => name).sort());
  });

  it('leaves no word of theirs in any table, and mends other people’s counts', async () => {
    const [user, friend] = [await app.signIn(), await app.signIn()];
    const word = 'zebrafinch';
    await whitelist(user);
    const { login } = await linkGithub(user);
    await authorize(user, { choice: 'cancel' });
    const raw = new Uint8Array(await plain().png().toBuffer());
    const { id: avatar } = await ok(user.send('POST', '/api/uploads', { raw }));
    await ok(
      user.send('PATCH', '/api/profile/home/auth/user/', { body: { username: `${word}1` } }),
    );
    const body = { username: word, nickname: word, short_intro: word, location: word, avatar };
    await ok(user.send('PATCH', '/api/profile/home/auth/user/', { body }));
    await ok(user.post('/api/passport/email/', { email: `${word}@example.org` }));
    await ok(user.post(CONTACTS, { discord: word }));
    await app.db.insert(resumes).values({ userId: user.id, about: word });
    await ok(user.post('/api/my-projects', { title: `${word} draft` }));
    const entry = await ok(user.post('/api/my-projects', { title: word, introduction: word }));
    await app.db.update(projects).set({ submittedAt: 1 }).where(eq(projects.id, entry.id));
    await ok(user.post('/api/posts', { content: word, images: [avatar] }));
    const post = await ok(friend.post('/api/posts', { id: randomUUID(), content: 'Hello' }));
    await ok(user.post(`/api/posts/${post.id}/comments`, { content: word }));
    await ok(user.post(`/api/posts/${post.id}/like`));
    await ok(user.post(`/api/profile/users/${friend.id}/follow`));
    await ok(friend.post(`/api/profile/users/${user.id}/follow`));
    expect((await tablesThatSay(word)).length).toBeGreaterThan(5);

    const unsure = { body: { username: 'someone' } };
    expect((await user.send('DELETE', '/api/passport/user/delete/', unsure)).status).toBe(400);
    await deleteAccount(user);
    await app.sweep();
    expect(await tablesThatSay(word)).toEqual([]);
    expect(await tablesThatSay(`,${login},`)).toEqual([]);
    const left = ['builders', 'comments', 'erasures', 'posts', 'projects', 'users'];
    expect((await tablesThatSay(user.id)).sort()).toEqual(left);
    expect((await user.send('GET', '/api/passport/user/')).status).toBe(401);
    expect(await visitor.profile(friend.id)).toMatchObject({ followers: 0, following: 0 });
    expect(await visitor.read(`/api/posts/${post.id}`)).toMatchObject({
      like_cnt: 0,
      comment_cnt: 0,
    });
  });

  it('hands the wallet’s next account what the wallet was paid, and nothing else', async () => {
    const [wallet, fan] = [newAccount(), await app.signIn()];
    const old = await byWallet(wallet);
    await ok(draw(old, wallet.address));
    await credit(app, old.id, 10, { githubId: 77 });
    const organiser = await newOrganiser(app);
    await ok(organiser.post(`/api/admin/people/${old.id}/exclusion`, { excluded: true }));
    await deleteAccount(old);
    const follow = () => fan.post(`/api/profile/users/${old.id}/follow`);
    expect((await follow()).status).toBe(404);

    const next = await byWallet(wallet);
    expect((await follow()).status).toBe(404);
    const waiting = { body: { content: 'Written before' }, headers: { 'Intent-User': old.id } };
    expect((await next.send('POST', '/api/posts', waiting)).status).toBe(409);
    expect(await visitor.profile(next.id)).toMatchObject({ followers: 0, address: wallet.address });
    expect(await app.db.$count(missionClaims, eq(missionClaims.userId, next.id))).toBe(1);
    expect((await organiser.read('/api/admin/people?flagged=true')).data).toMatchObject([
      { id: next.id, excluded: true },
    ]);
    expect((await tablesThatSay(old.id)).sort()).toEqual(['audit_log', 'erasures', 'users']);
  });

  it('does not let a wallet draw again, and forgets one that took no part', async () => {
    const [used, idle] = [newAccount(), newAccount()];
    const user = await byWallet(used);
    await ok(draw(user, used.address));
    await deleteAccount(user);
    const again = await byWallet(used);
    expect(again.user.nickname).not.toBe('Deleted account');
    expect((await draw(again, used.address)).status).toBe(429);
    await deleteAccount(await byWallet(idle));
    expect(await tablesThatSay(idle.address)).toEqual([]);
  });
});
