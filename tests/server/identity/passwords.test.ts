import { randomUUID } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { HOUR, MINUTE } from '#domain/time.ts';
import { mailCodes, passwords } from '#server/identity/emails/tables.ts';
import { checkMail } from '#server/operations/doctor/check-mail.ts';
import { connectMail } from '#server/platform/mail/mailer.ts';
import { type MailSettings, mailSettingsIn } from '#server/platform/mail/settings.ts';
import { client } from '../support/client.ts';
import { IN_PROCESS_URL, startInProcess } from '../support/in-process.ts';
import { useOwnApp } from '../support/own-app.ts';
import { startSmtp } from '../support/smtp.ts';

const app = useOwnApp();
const as = (token?: string) => client(IN_PROCESS_URL, token, (request) => app.fetch(request));
const post = (path: string, body: object, caller = as()) =>
  caller.post(`/api/passport/${path}/`, body);

const password1 = 'correct horse';
const newEmail = () => `${randomUUID()}@example.org`;
const lastMail = (email: string) => app.inbox.letters.find(({ to }) => to === email)?.text ?? '';
const lastCode = (email: string) => /^\d{8}$/m.exec(lastMail(email))?.[0];
const logIn = (login: string, password: string) => post('login', { login, password });
const finish = (email: string, code = lastCode(email)) =>
  post('register/verify-email', { email, code, password1 });
const askToReset = (email: string) =>
  post('send-verification-code-email', { email, code_type: 'reset_password' });
const isSignedIn = async (caller: ReturnType<typeof as>) =>
  (await caller.read('/api/profile/home/auth/user/')).authenticated;

async function registered(email = newEmail()) {
  await post('register', { email, password1 });
  const { body } = await finish(email);
  return { ...as(body.token), email, id: body.user.id };
}

async function addVerified(user: ReturnType<typeof as>, email = newEmail()) {
  await post('email', { email }, user);
  await post(`email/${email}/verify`, { code: lastCode(email) }, user);
  return email;
}

describe('registering', () => {
  it('makes an account only with the mailed code, however the address and code are typed', async () => {
    const email = newEmail();
    await post('register', { email: ` Mira <${email.toUpperCase()}>`, password1 });
    expect((await logIn(email, password1)).status).toBe(400);
    const { body, headers } = await finish(email, ` ${lastCode(email)?.replace(/..../, '$& ')}`);
    expect(body.user).toMatchObject({ needs_setup: true, wallet_address: null });
    expect(headers.get('Set-Cookie')).toContain(body.token);
    expect((await logIn(`mailto:${email} `, password1)).body.user.id).toBe(body.user.id);
    const stored = JSON.stringify(await app.db.select().from(passwords));
    expect(stored).toContain('scrypt$32768,8,3$');
    expect(stored).not.toContain(password1);
  });

  it.each([
    ['email', { email: 'nobody', password1 }],
    ['email', { email: 'a@example.org\r\nBcc: b@example.org', password1 }],
    ['email', { email: 'a@example.org, b@example.org', password1 }],
    ['password1', { email: 'a@example.org', password1: 'short' }],
  ])('blames a bad %s, and mails nothing', async (field, body) => {
    const [last] = app.inbox.letters;
    expect(Object.keys((await post('register', body)).body.fields)).toEqual([field]);
    expect(app.inbox.letters[0]).toBe(last);
  });

  it('gives nothing to someone who registered or added the address before its owner', async () => {
    const email = newEmail();
    const squatter = await app.signIn();
    await post('email', { email }, squatter);
    await post('register', { email, password1 });
    await post('register', { email, password1: 'the squatter’s' });
    const { body } = await finish(email);
    expect(body.user.id).not.toBe(squatter.id);
    expect((await logIn(email, 'the squatter’s')).status).toBe(400);
    await post('send-verification-code-email', { email, code_type: 'verify_email' }, squatter);
    expect(lastMail(email)).toContain('already belongs to an account');
    expect((await post(`email/${email}/primary`, {}, squatter)).status).toBe(400);
  });
});

it('answers alike, with one mail and one stored code, whether or not there is an account', async () => {
  async function observe(email: string) {
    const before = await app.db.$count(mailCodes);
    app.inbox.letters.length = 0;
    const replies = [
      await post('register', { email, password1 }),
      await askToReset(email),
      await finish(email, 'none'),
      await post('password/reset', { email, code: 'none', password1 }),
      await logIn(email, 'not the password'),
    ].map(({ status, body }) => ({ status, body }));
    const stored = (await app.db.$count(mailCodes)) - before;
    return { replies, mails: app.inbox.letters.length, stored };
  }
  const known = await observe((await registered()).email);
  expect(known).toMatchObject({ mails: 2, stored: 2 });
  expect(await observe(newEmail())).toEqual(known);
});

describe('a code', () => {
  it('works once, also when it is sent twice at once', async () => {
    const { email } = await registered();
    await askToReset(email);
    const reset = () => post('password/reset', { email, code: lastCode(email), password1 });
    const replies = await Promise.all([reset(), reset()]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
  });

  it('ends after five attempts, after 15 minutes, and when another is sent', async () => {
    const email = newEmail();
    const resend = () => post('register/resend-email', { email });
    await resend();
    await Promise.all([1, 2, 3, 4, 5].map((guess) => finish(email, String(guess))));
    expect((await finish(email)).body.fields).toHaveProperty('code');
    await resend();
    app.wallClock.advance(15 * MINUTE);
    expect((await finish(email)).status).toBe(400);
    await resend();
    const replaced = lastCode(email);
    await resend();
    expect((await finish(email, replaced)).status).toBe(400);
    expect((await finish(email)).status).toBe(200);
  });

  it('serves only its own purpose and account', async () => {
    const email = newEmail();
    const [user, other] = [await app.signIn(), await app.signIn()];
    await post('email', { email }, other);
    await post('email', { email }, user);
    const code = lastCode(email);
    expect((await finish(email, code)).status).toBe(400);
    expect((await post(`email/${email}/verify`, { code }, other)).status).toBe(400);
    expect((await post(`email/${email}/verify`, { code }, user)).status).toBe(200);
  });

  it('goes to one address six times an hour', async () => {
    const email = newEmail();
    for (let sent = 0; sent < 6; sent++) expect((await askToReset(email)).status).toBe(200);
    expect((await askToReset(email)).body.detail[0]).toMatch(/^Too many mails.*minutes/);
    app.wallClock.advance(HOUR);
    expect((await askToReset(email)).status).toBe(200);
  });
});

describe('a password', () => {
  it('can be tried ten times in a quarter of an hour', async () => {
    const { email } = await registered();
    await Promise.all(Array.from({ length: 10 }, () => logIn(email, 'a guess')));
    expect((await logIn(email, password1)).status).toBe(429);
    app.wallClock.advance(15 * MINUTE);
    expect((await logIn(email, password1)).status).toBe(200);
  });

  it('is reset by mail, which ends every other login', async () => {
    const user = await registered();
    const { email } = user;
    await askToReset(email);
    const { body } = await post('password/reset', {
      email,
      code: lastCode(email),
      password1: 'crème brûlée',
    });
    expect([await isSignedIn(user), await isSignedIn(as(body.token))]).toEqual([false, true]);
    expect((await logIn(email, password1)).body.fields).toHaveProperty('login');
    expect((await logIn(email, 'crème brûlée'.normalize('NFD'))).status).toBe(200);
  });

  it('is changed with the old one, which ends other logins and the device code', async () => {
    const user = await registered();
    const other = as((await logIn(user.email, password1)).body.token);
    const { code } = (await post('device/code', {}, user)).body;
    const change = (old_password?: string) =>
      post('password/change', { old_password, password1: 'a newer one' }, user);
    expect((await change()).body.fields).toHaveProperty('old_password');
    expect((await change(password1)).status).toBe(200);
    expect([await isSignedIn(user), await isSignedIn(other)]).toEqual([true, false]);
    expect((await post('device/login', { code })).status).toBe(400);
  });

  it('can be set by a wallet’s account once it has a verified address, and goes with the last', async () => {
    const user = await app.signIn();
    expect((await post('password/change', { password1 }, user)).status).toBe(403);
    const email = await addVerified(user);
    await post('password/change', { password1 }, user);
    expect((await logIn(email, password1)).body.user.id).toBe(user.id);
    const { body } = await user.send('DELETE', `/api/passport/email/${email}/`);
    expect(body).toEqual({ data: [], has_password: false });
  });
});

it('keeps one primary address, and the last way in, also against removals at once', async () => {
  const user = await registered();
  const remove = (email: string) => user.send('DELETE', `/api/passport/email/${email}/`);
  const primaries = ({ data }) => data.filter((row) => row.primary).map((row) => row.email);
  const second = await addVerified(user);
  await post('email', { email: newEmail() }, user);
  expect(primaries((await post(`email/${second}/primary`, {}, user)).body)).toEqual([second]);
  const replies = await Promise.all([remove(second), remove(user.email)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 403]);
  const left = await user.read('/api/passport/email/');
  expect(left.data.filter((row) => row.verified)).toMatchObject([{ primary: true }]);
});

describe('mail', () => {
  function sendBy(mail: typeof app.services.mail) {
    app.services.mail = mail;
    onTestFinished(() => {
      app.services.mail = app.inbox;
    });
  }

  it('goes out by SMTP as plain text, and says why when it cannot', async () => {
    const smtp = await startSmtp();
    const settings = mailSettingsIn(smtp.env) as MailSettings;
    sendBy(connectMail(settings));
    const email = newEmail();
    await post('register', { email, password1 });
    expect(smtp.mails).toMatchObject([{ to: [email], raw: expect.stringContaining('text/plain') }]);
    expect((await finish(email, smtp.lastCodeFor(email))).status).toBe(200);
    expect((await askToReset('a@nowhere.test')).body.fields).toHaveProperty('email');
    expect((await checkMail(settings)).level).toBe('ok');
    const wrong = await checkMail({ ...settings, auth: { user: 'contest', pass: 'no' } });
    expect(wrong.text).toContain('refuses the credentials');
    await smtp.stop();
    expect((await askToReset(email)).status).toBe(503);
    expect((await checkMail(settings)).level).toBe('FAIL');
  });

  it('is needed to register', async () => {
    const mailless = await startInProcess({ mail: undefined });
    onTestFinished(() => mailless.close());
    const visitor = client(IN_PROCESS_URL, undefined, mailless.fetch);
    expect((await visitor.read('/api/passport/methods/')).email).toBe(false);
    const body = { email: newEmail(), password1 };
    expect((await visitor.post('/api/passport/register/', body)).status).toBe(403);
  });

  it('names the setting that is wrong', () => {
    expect(() => mailSettingsIn({ SMTP_URL: 'mail.example.org' })).toThrow('smtp://');
    expect(() => mailSettingsIn({ SMTP_URL: 'smtp://mail.example.org' })).toThrow('MAIL_FROM');
  });
});
