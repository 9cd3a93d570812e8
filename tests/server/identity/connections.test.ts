import { describe, expect, onTestFinished, test } from 'vitest';
import { HOUR } from '#domain/time.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { addAccount, addGist } from '#server/demo/stand-ins/github/changes.ts';
import { findGithubLink } from '#server/identity/connections/github-link.ts';
import { client } from '../support/client.ts';
import { refusal } from '../support/feed.ts';
import { authorize, comeBack, linkGithub, submitForm } from '../support/github.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { useOwnApp } from '../support/own-app.ts';

const app = useOwnApp();
type User = Awaited<ReturnType<typeof app.signIn>>;

const NEW = { age_in_days: '730' };
const LOGIN = '/api/passport/github/login/';
const CHALLENGE = '/api/passport/github/challenge/';

const linkOf = (user: User) => findGithubLink(app.db, user.id);
const codeOf = async (user: User): Promise<string> => (await user.read(CHALLENGE)).code;
const disconnect = (user: User, id: string) => user.post(`/api/passport/social/${id}/disconnect/`);
const newAccount = () => addAccount(app.standIn.store, `fern-${app.standIn.store.nextId()}`, 90);
const join = ({ id, address }: User) =>
  addBuilders(app.db, [{ userId: id, address, weeklyScores: [], joinedAt: new Date() }]);

describe('OAuth', () => {
  test('links the account, and returns to the same query and hash', async () => {
    const user = await app.signIn();
    const next = '/?open_submit_modal=true#projects';
    const callback = await authorize(user, { age_in_days: '7' }, { next });
    expect(await comeBack(user, callback)).toBe('/?open_submit_modal=true&github=linked#projects');
    const link = await linkOf(user);
    expect(link?.accountCreatedAt).toEqual(new Date(app.clock.now() - 7 * 24 * HOUR));
    expect((await user.read('/api/passport/social/connections/')).data).toMatchObject([
      { provider: 'metamask', is_locked: false },
      { provider: 'github', uid: String(link?.githubId), url: `/api/demo/github/${link?.login}` },
    ]);
  });

  test.each([
    'https://example.org/',
    '//example.org',
    '/\\example.org',
    '/.//example.org',
    '/\t/example.org',
    'feed',
  ])('refuses to return to %j', async (next) => {
    const reply = await (await app.signIn()).post(LOGIN, { process: 'connect', next });
    expect(refusal(reply)).toEqual([400, 'next']);
  });

  test('a callback works once, and not late or with an unknown state', async () => {
    const user = await app.signIn();
    const callback = await authorize(user, NEW, { next: '/#feed' });
    const both = await Promise.all([comeBack(user, callback), comeBack(user, callback)]);
    expect(both.sort()).toEqual(['/?github=expired#feed', '/?github=linked#feed']);

    const late = await authorize(user, NEW);
    app.wallClock.advance(HOUR);
    expect(await comeBack(user, late)).toBe('/?github=expired');
    expect(await comeBack(user, late.replace(/state=.*/, 'state=%00'))).toBe('/?github=expired');
  });

  test('a callback links nothing for a visitor or for another user', async () => {
    const [user, other] = [await app.signIn(), await app.signIn()];
    for (const caller of [other, client(IN_PROCESS_URL, undefined, app.fetch)]) {
      expect(await comeBack(caller, await authorize(user, NEW))).toBe('/?github=signed_out');
    }
    expect([await linkOf(user), await linkOf(other)]).toEqual([undefined, undefined]);
  });

  test('a code is of no use in another visit', async () => {
    const [user, other] = [await app.signIn(), await app.signIn()];
    const [own, theirs] = [await authorize(user, NEW), await authorize(other, NEW)];
    const mixed = own.replace(/code=\w+/, String(/code=\w+/.exec(theirs)));
    expect(await comeBack(user, mixed)).toBe('/?github=expired');
    expect(await linkOf(user)).toBeUndefined();
  });

  test('tells a refusal from an outage', async () => {
    const user = await app.signIn();
    expect(await comeBack(user, await authorize(user, { choice: 'cancel' }))).toBe(
      '/?github=denied',
    );
    const callback = await authorize(user, NEW);
    app.standIn.conditions.isDown = true;
    onTestFinished(() => void Object.assign(app.standIn.conditions, { isDown: false }));
    expect(await comeBack(user, callback)).toBe('/?github=unavailable');
  });

  test('the stand-in offers a browser its account, which a second user cannot take', async () => {
    const [first, second] = [await app.signIn(), await app.signIn()];
    const { login } = await linkGithub(first);
    const headers = { Cookie: `github_stand_in=${login}` };
    const url = (await second.post(LOGIN, { process: 'connect', next: '/' })).body.authorize_url;
    expect((await second.send('GET', url, { headers })).body).toContain(`Authorize as ${login}<`);
    const back = await second.send('POST', url, { headers, raw: 'choice=current' });
    const callback = String(back.headers.get('Location')).replace(IN_PROCESS_URL, '');
    expect(await comeBack(second, callback)).toBe('/?github=taken');
  });
});

describe('a gist', () => {
  test('made on the stand-in’s page links its owner; the code lasts until then', async () => {
    const user = await app.signIn();
    const { code, new_gist_url } = await user.read(CHALLENGE);
    expect(await codeOf(user)).toBe(code);
    const made = await submitForm(user, new_gist_url, { content: `<b>${code}</b>` });
    const path = String(made.headers.get('Location'));
    expect(await user.read(path)).toContain(`&lt;b&gt;${code}`);

    const answer = await user.post(CHALLENGE, { gist: IN_PROCESS_URL + path });
    expect(answer.body).toMatchObject({ provider: 'github', name: path.split('/').at(-2) });
    const repeat = await user.post(CHALLENGE, { gist: IN_PROCESS_URL + path });
    expect(repeat.body).toEqual(answer.body);
    expect(await codeOf(user)).not.toBe(code);
  });

  test.each([
    'https://gist.github.com/LOGIN/ID#file-gistfile1-txt',
    'gist.github.com/ID.git',
    'https://gist.githubusercontent.com/LOGIN/ID/raw/gistfile1.txt',
    ' @LOGIN ',
    'https://github.com/LOGIN/',
  ])('is found from %j', async (form) => {
    const [user, account] = [await app.signIn(), newAccount()];
    const { id } = addGist(app.standIn.store, account, await codeOf(user));
    addGist(app.standIn.store, account, 'A later gist');
    const gist = form.replace('ID', id).replace('LOGIN', account.login.toUpperCase());
    expect((await user.post(CHALLENGE, { gist })).body.uid).toBe(String(account.id));
  });

  test('proves nothing if it is forked, secret, missing, or holds another’s code', async () => {
    const { store } = app.standIn;
    const [user, other, owner] = [await app.signIn(), await app.signIn(), newAccount()];
    const code = await codeOf(user);
    const forkOf = addGist(store, newAccount(), code).id;
    for (const [gist, reason] of [
      [addGist(store, owner, code, { isPublic: false }).id, 'is secret'],
      [addGist(store, owner, await codeOf(other)).id, 'does not contain your code'],
      [addGist(store, owner, code, { forkOf }).id, 'forked gist'],
      [owner.login, 'forked gist'],
      ['0'.repeat(32), 'no gist at this address'],
      ['nobody-here', 'no account named'],
      ['https://example.org/some/page', 'Enter the address'],
    ]) {
      const { status, body } = await user.post(CHALLENGE, { gist });
      expect([status, body.fields.gist]).toEqual([400, [expect.stringContaining(String(reason))]]);
    }
    expect(await linkOf(user)).toBeUndefined();
  });

  test('links its account to one of two users who race for it', async () => {
    const users = [await app.signIn(), await app.signIn()];
    const codes = await Promise.all(users.map(codeOf));
    const { id } = addGist(app.standIn.store, newAccount(), codes.join('\n'));
    const replies = await Promise.all(users.map((user) => user.post(CHALLENGE, { gist: id })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 403]);
    // The other keeps its proof, with which it can ask for the place.
    const loser = users[replies.findIndex(({ status }) => status === 403)];
    expect((await loser.read('/api/passport/github/place/')).request.state).toBe('proved');
  });
});

test('an account can be changed and disconnected until the whitelist locks it', async () => {
  const user = await app.signIn();
  const first = await linkGithub(user, 7);
  expect((await linkGithub(user)).githubId).not.toBe(first.githubId);
  expect((await disconnect(user, 'github')).status).toBe(200);
  expect(await linkOf(user)).toBeUndefined();
  expect((await disconnect(user, 'metamask')).body.detail[0]).toContain('only way to sign in');

  const { githubId } = await linkGithub(user);
  await join(user);
  expect((await disconnect(user, 'github')).status).toBe(403);
  expect((await disconnect(user, 'metamask')).status).toBe(403);
  expect(await comeBack(user, await authorize(user, NEW))).toBe('/?github=other_account');
  const gist = addGist(app.standIn.store, newAccount(), await codeOf(user)).id;
  expect(refusal(await user.post(CHALLENGE, { gist }))).toEqual([403, 'gist']);
  expect((await user.read('/api/passport/social/connections/')).data).toMatchObject([
    { is_locked: true },
    { is_locked: true, uid: String(githubId) },
  ]);
});
