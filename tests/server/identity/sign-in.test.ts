import { Wallet } from 'ethers';
import { createSiweMessage } from 'viem/siwe';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '#domain/time.ts';
import { client } from '../support/client.ts';
import { EXTRA_ORIGIN } from '../support/launch.ts';
import { serverUrl } from '../support/server.ts';
import { LOGIN, newAccount, signedLogin, signIn } from '../support/users.ts';

const url = serverUrl();
const visitor = client(url);
const ME = '/api/passport/user/';
const fromNow = (minutes: number) => new Date(Date.now() + minutes * MINUTE);

describe('signing in', () => {
  it('gives a new wallet an account with a name and an avatar, and finds it again', async () => {
    const account = newAccount();
    const first = await visitor.post(LOGIN, await signedLogin(url, account));
    const { user } = first.body;
    expect(user).toMatchObject({ wallet_address: account.address, is_first_time_login: true });
    expect(user.username).toMatch(/^[a-z]+-[a-z]+-\d{4}$/);
    expect(first.headers.get('Viewer')).toBe(user.id);
    expect(await visitor.read(user.avatar)).toMatch(/^<svg/);

    const again = await visitor.post(LOGIN, await signedLogin(url, account));
    expect(again.body.user).toEqual({ ...user, is_first_time_login: false });
    expect(again.body.token).not.toBe(first.body.token);
  });

  it('accepts a signature made by ethers', async () => {
    const wallet = Wallet.createRandom();
    const { nonce } = await visitor.read('/api/passport/metamask/nonce');
    const address = wallet.address as `0x${string}`;
    const site = { domain: new URL(url).host, uri: url, statement: 'Sign in to Buildstake.' };
    const message = createSiweMessage({ ...site, address, chainId: 31337, nonce, version: '1' });
    const reply = await visitor.post(LOGIN, {
      message,
      signature: await wallet.signMessage(message),
    });
    expect(reply.body.user.wallet_address).toBe(address);
  });

  it('makes one account when a wallet signs in several times at once', async () => {
    const account = newAccount();
    const users = await Promise.all([1, 2, 3, 4].map(() => signIn(url, account)));
    expect(new Set(users.map(({ id }) => id)).size).toBe(1);
  });

  it('spends a nonce once, even under a race', async () => {
    const login = await signedLogin(url, newAccount());
    const replies = await Promise.all([1, 2, 3].map(() => visitor.post(LOGIN, login)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
  });

  it.each([
    [
      'localhost',
      { domain: `localhost:${new URL(url).port}`, uri: url.replace('127.0.0.1', 'localhost') },
    ],
    ['an added origin', { domain: new URL(EXTRA_ORIGIN).host, uri: `${EXTRA_ORIGIN}/u/someone` }],
    ['a clock that is nine minutes slow', { issuedAt: fromNow(-9) }],
    ['a clock that is nine minutes fast', { issuedAt: fromNow(9) }],
  ])('accepts %s', async (_name, changes) => {
    const reply = await visitor.post(LOGIN, await signedLogin(url, newAccount(), changes));
    expect(reply.status).toBe(200);
  });

  it.each([
    ['another domain', { domain: 'other.example' }, /domain/],
    ['another scheme', { scheme: 'https' }, /domain/],
    ['a URI elsewhere', { uri: 'https://other.example' }, /URI/],
    ['another chain', { chainId: 1 }, /chain 31337/],
    ['a nonce that was never issued', { nonce: 'abcdef0123456789' }, /nonce/],
    ['an old message', { issuedAt: fromNow(-11) }, /10 minutes/],
    ['a message from the future', { issuedAt: fromNow(15) }, /10 minutes/],
    ['an expired message', { expirationTime: fromNow(-1) }, /expired/],
    ['a message that is not valid yet', { notBefore: fromNow(5) }, /not valid yet/],
  ])('refuses %s', async (_name, changes, reason) => {
    const reply = await visitor.post(LOGIN, await signedLogin(url, newAccount(), changes));
    expect(reply.status).toBe(400);
    expect(reply.body.fields.message[0]).toMatch(reason);
    expect(reply.headers.get('Set-Cookie')).toBeNull();
  });

  it("refuses a signature that is not the wallet's, and keeps the nonce", async () => {
    const login = await signedLogin(url, newAccount());
    for (const signature of [
      await newAccount().signMessage(login),
      '0x00',
      `0x${'ff'.repeat(65)}`,
    ]) {
      const reply = await visitor.post(LOGIN, { ...login, signature });
      expect([reply.status, Object.keys(reply.body.fields)]).toEqual([400, ['signature']]);
    }
    expect((await visitor.post(LOGIN, login)).status).toBe(200);
  });
});

describe('the login', () => {
  async function cookieLogin() {
    const reply = await visitor.post(LOGIN, await signedLogin(url, newAccount()));
    const setCookie = reply.headers.get('Set-Cookie') ?? '';
    return { id: reply.body.user.id, setCookie, Cookie: setCookie.split(';')[0] ?? '' };
  }

  it('rides in a cookie that scripts on the page cannot read', async () => {
    const { id, setCookie, Cookie } = await cookieLogin();
    expect(setCookie).toMatch(/HttpOnly.*SameSite=Lax/);
    expect((await visitor.send('GET', ME, { headers: { Cookie } })).body.id).toBe(id);
  });

  it("takes a cookie's writes only from the page's own origins", async () => {
    const { Cookie } = await cookieLogin();
    const other = await signIn(url);
    const followFrom = (Origin: string) =>
      visitor.send('POST', `/api/profile/users/${other.id}/follow`, {
        headers: { Cookie, Origin },
      });

    for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1']) {
      expect((await followFrom(origin)).status).toBe(403);
    }
    expect((await other.profile(other.id)).followers).toBe(0);
    expect((await followFrom(url)).status).toBe(200);
    expect((await followFrom(EXTRA_ORIGIN)).status).toBe(200);
  });

  it('ends on sign-out, after which a 401 clears the cookie', async () => {
    const { Cookie } = await cookieLogin();
    const out = await visitor.send('POST', '/api/passport/logout/', { headers: { Cookie } });
    expect(out.headers.get('Viewer')).toBe('visitor');

    const reply = await visitor.send('GET', ME, { headers: { Cookie } });
    expect(reply.status).toBe(401);
    expect(reply.headers.get('Set-Cookie')).toMatch(/^buildstake_token\w*=; Max-Age=0/);
  });

  it('leaves the holder of a dead token a visitor on public routes', async () => {
    const reply = await client(url, 'no-such-token').read('/api/profile/home/auth/user/');
    expect(reply).toEqual({ authenticated: false });
  });
});
