import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { PROOF_LIFETIME } from '#domain/people/account.ts';
import { MINUTE } from '#domain/time.ts';
import { users } from '#server/people/profiles/tables.ts';
import { client } from '../support/client.ts';
import { authorize, comeBack, linkGithub, submitForm } from '../support/github.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { useOwnApp } from '../support/own-app.ts';
import { signedBySolana, withWallet } from '../support/passport.ts';
import { newProject, ok } from '../support/projects.ts';
import { LOGIN, newAccount, signedLogin } from '../support/users.ts';

const app = useOwnApp();
const as = (token?: string) => client(IN_PROCESS_URL, token, (request) => app.fetch(request));
type Caller = ReturnType<typeof as>;
const post = (caller: Caller, path: string, body?: object) =>
  caller.post(`/api/passport/${path}/`, body);
const password1 = 'correct horse';
const lastCode = (email: string) =>
  /^\d{8}$/m.exec(app.inbox.letters.find(({ to }) => to === email)?.text ?? '')?.[0];
const isProved = async (caller: Caller) => (await post(caller, 'device/code')).status === 200;

async function addVerified(user: Caller, email = `${randomUUID()}@example.org`) {
  await post(user, 'email', { email });
  await ok(post(user, `email/${email}/verify`, { code: lastCode(email) }));
  return email;
}

async function byDeviceCode(user: Caller) {
  const { code } = await ok(post(user, 'device/code'));
  return as((await ok(post(as(), 'device/login', { code }))).token);
}

async function leftOpen(user: Caller) {
  app.wallClock.advance(PROOF_LIFETIME);
  return user;
}

it.each([
  ['left open', leftOpen],
  ['made by a device code', byDeviceCode],
])('keeps a login that is %s from every way in, and from deleting', async (_, weaken) => {
  const user = await app.signIn();
  const email = await addVerified(user);
  const { id: project_id } = await newProject(user);
  const body = { username: (await user.profile(user.id)).username };
  const weak = await weaken(user);
  const replies = [
    await withWallet(weak, 'connect'),
    await post(weak, 'solana/login', { ...(await signedBySolana(weak)), process: 'connect' }),
    await post(weak, 'github/login', { process: 'connect', next: '/' }),
    await post(weak, 'github/login', { process: 'connect', next: '/', project_id }),
    await post(weak, 'github/challenge', { gist: 'someone' }),
    await post(weak, 'social/metamask/disconnect'),
    await post(weak, 'email', { email: 'another@example.org' }),
    await post(weak, `email/${email}/verify`, { code: '12345678' }),
    await post(weak, `email/${email}/primary`),
    await weak.send('DELETE', `/api/passport/email/${email}/`),
    await post(weak, 'password/change', { password1 }),
    await post(weak, 'password/change', { old_password: 'made up', password1 }),
    await post(weak, 'device/code'),
    await weak.send('DELETE', '/api/passport/user/posts/', { body }),
    await weak.send('DELETE', '/api/passport/user/delete/', { body }),
  ];
  expect(replies.map(({ status, body }) => [status, body.code])).toEqual(
    replies.map(() => [403, 'needs_proof']),
  );
});

it('counts a sign-in for ten minutes, and only for the login that it made', async () => {
  const account = newAccount();
  const user = await app.signIn(account.address);
  app.wallClock.advance(PROOF_LIFETIME - 1);
  expect(await isProved(user)).toBe(true);
  app.wallClock.advance(1);
  const again = as((await ok(withWallet(user, 'login', account))).token);
  expect([await isProved(user), await isProved(again)]).toEqual([false, true]);
});

it('uses up nothing of a request that it refuses, so that it can be sent again', async () => {
  const user = await app.signIn();
  const phone = await byDeviceCode(user);
  const signed = { ...(await signedBySolana(phone)), process: 'connect' };
  expect((await post(phone, 'solana/login', signed)).status).toBe(403);
  await ok(post(user, 'solana/login', signed));
});

it('asks for none to change a password with the old one, or to prove a repository', async () => {
  const user = await app.signIn();
  await addVerified(user);
  await linkGithub(user);
  await ok(post(user, 'password/change', { password1 }));
  const { id: project_id } = await newProject(user);
  await leftOpen(user);
  await ok(post(user, 'password/change', { old_password: password1, password1 }));
  const visit = await authorize(user, { age_in_days: '730' }, { project_id });
  expect(await comeBack(user, visit)).toBe('/?github=other_account');
});

it('ends the login that a browser has replaced, after its last requests', async () => {
  const account = newAccount();
  const { token } = await ok(withWallet(as(), 'login', account));
  const body = await signedLogin(IN_PROCESS_URL, account, {}, as());
  const headers = { Cookie: `buildstake_token=${token}` };
  const next = await ok(as().send('POST', LOGIN, { body, headers }));
  const statusOf = async (one: string) => (await as(one).send('GET', '/api/passport/user/')).status;
  expect(await statusOf(token)).toBe(200);
  app.wallClock.advance(MINUTE);
  expect([await statusOf(token), await statusOf(next.token)]).toEqual([401, 200]);
});

describe('a mailed code', () => {
  it('proves its own account once, also one that is banned', async () => {
    const [user, other] = [await app.signIn(), await app.signIn()];
    const email = await addVerified(user);
    await app.db.update(users).set({ isBanned: true }).where(eq(users.id, user.id));
    await leftOpen(user);
    await ok(post(user, `email/${email}/proof-code`));
    const prove = (caller: Caller, code = lastCode(email)) =>
      post(caller, `email/${email}/prove`, { code });
    expect((await prove(other)).body.code).toBe('email_not_yours');
    expect((await prove(user, 'wrong')).body.code).toBe('wrong_mail_code');
    const proved = await ok(prove(user));
    expect((await prove(user)).body.code).toBe('wrong_mail_code');
    const body = { username: proved.user.username };
    await ok(as(proved.token).send('DELETE', '/api/passport/user/delete/', { body }));
  });

  it('goes to no address that is not verified', async () => {
    const user = await app.signIn();
    const email = `${randomUUID()}@example.org`;
    await ok(post(user, 'email', { email }));
    for (const route of ['proof-code', 'prove']) {
      const { body } = await post(user, `email/${email}/${route}`, { code: lastCode(email) });
      expect(body.code).toBe('email_not_verified');
    }
  });
});

it('takes a proof from the linked GitHub account, and signs in to no other', async () => {
  const user = await app.signIn();
  await linkGithub(user);
  await leftOpen(user);
  async function prove(button: Record<string, string>) {
    const { authorize_url } = await ok(post(user, 'github/login', { process: 'prove', next: '/' }));
    const callback = (await submitForm(user, authorize_url, button)).headers.get('Location');
    const { headers } = await user.send('GET', String(callback).replace(IN_PROCESS_URL, ''));
    const token = /buildstake_token=([\w-]+)/.exec(headers.get('Set-Cookie') ?? '')?.[1];
    return [headers.get('Location'), token && (await isProved(as(token)))];
  }
  expect(await prove({ choice: 'current' })).toEqual(['/?github=proved', true]);
  expect(await prove({ age_in_days: '730' })).toEqual(['/?github=other_account', undefined]);
  expect((await post(as(), 'github/login', { process: 'prove', next: '/' })).status).toBe(401);
});

it('is shown in the OpenAPI document', async () => {
  const { paths } = await as().read('/api/openapi.json');
  expect(paths['/api/passport/email/'].post).toMatchObject({
    'x-needs-proof': true,
    responses: { 403: { description: expect.stringContaining('needs_proof') } },
  });
  expect(paths['/api/passport/email/'].get).not.toHaveProperty('x-needs-proof');
});
