import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { closureOf } from '#domain/points/pool.ts';
import { LEFT_CONTEST } from '#domain/text/messages.ts';
import { HOUR } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import * as onboarding from '#server/building/onboarding/status.ts';
import { projectRepos, projects } from '#server/building/projects/tables.ts';
import { repoChallenges, repos } from '#server/building/repos/tables.ts';
import { findGithubLink, unlinkGithub } from '#server/identity/connections/github-link.ts';
import { walletLock } from '#server/identity/connections/wallet-link.ts';
import { ALERT_JOB, alertJob } from '#server/identity/emails/alerts.ts';
import { chargeTarget } from '#server/identity/emails/limits.ts';
import { setPersonBan } from '#server/overview/admin/people.ts';
import { setProjectBan } from '#server/overview/admin/projects.ts';
import { runDueJobs } from '#server/platform/jobs/runner.ts';
import { jobs } from '#server/platform/jobs/tables.ts';
import { enrol } from '#server/scoring/build-index/schedule.ts';
import { requireOpen } from '#server/scoring/missions/gates.ts';
import { countUnread } from '#server/scoring/results/finality.ts';
import { client } from '../support/client.ts';
import { linkGithub } from '../support/github.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { useOwnApp } from '../support/own-app.ts';
import { signedBySolana, withWallet } from '../support/passport.ts';
import { ok } from '../support/projects.ts';
import { newAccount } from '../support/users.ts';

const app = useOwnApp();
const as = (token?: string, peer?: string) =>
  client(IN_PROCESS_URL, token, (request) => app.fetch(request, peer));
type Caller = ReturnType<typeof as>;
const post = (caller: Caller, path: string, body?: object) =>
  caller.post(`/api/passport/${path}/`, body);
const password1 = 'correct horse';
const newEmail = () => `${randomUUID()}@example.org`;
const mailsTo = (email: string) => app.inbox.letters.filter(({ to }) => to === email);

async function addVerified(user: Caller, email = newEmail()) {
  await post(user, 'email', { email });
  const code = /^\d{8}$/m.exec(mailsTo(email)[0]?.text ?? '')?.[0];
  await ok(post(user, `email/${email}/verify`, { code }));
  return email;
}

async function secondDevice(user: Caller) {
  const { code } = await ok(post(user, 'device/code'));
  return as((await ok(post(as(), 'device/login', { code }))).token);
}

async function deleteAccount(user: Caller) {
  const { username } = await user.read('/api/passport/user/');
  return user.send('DELETE', '/api/passport/user/delete/', { body: { username } });
}

it('signs out the account’s other devices and ends its code, and nobody else’s', async () => {
  const [user, other] = [await app.signIn(), await app.signIn()];
  const phone = await secondDevice(user);
  const { code } = await ok(post(user, 'device/code'));
  await ok(post(user, 'logout/others'));
  const replies = [user, other, phone].map((one) => one.send('GET', '/api/passport/user/'));
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([200, 200, 401]);
  expect((await post(as(), 'device/login', { code })).status).toBe(400);
});

describe('an alert', () => {
  const alertsTo = (email: string) =>
    mailsTo(email)
      .filter(({ subject }) => subject.includes('have changed'))
      .map(({ text }) => text.split(' your account')[0])
      .reverse();

  it('goes to the primary address for each way in that comes or goes', async () => {
    const user = await app.signIn();
    const primary = await addVerified(user);
    const second = await addVerified(user);
    const [solana, wallet] = [await signedBySolana(user), newAccount()];
    await ok(post(user, 'password/change', { password1 }));
    await ok(post(user, 'solana/login', { ...solana, process: 'connect' }));
    const { login } = await linkGithub(user);
    for (const id of ['solana', 'github', 'metamask', 'solana'])
      await ok(post(user, `social/${id}/disconnect`));
    await ok(withWallet(user, 'connect', wallet));
    await ok(user.send('DELETE', `/api/passport/email/${primary}/`));
    await app.background.runJobs();
    const removal = `The address ${primary} was removed from`;
    expect(alertsTo(primary)).toEqual([
      `The address ${second} was added to`,
      'A password was added to',
      `The Solana wallet ${solana.address} was added to`,
      `The GitHub account ${login} was added to`,
      `The Solana wallet ${solana.address} was removed from`,
      `The GitHub account ${login} was removed from`,
      expect.stringMatching(new RegExp(`^The wallet ${user.address} was removed from$`, 'i')),
      `The wallet ${wallet.address} was added to`,
      removal,
    ]);
    expect(alertsTo(second)).toEqual([removal]);
  });

  it('is tried again while mail is down, and leaves no address behind when it is given up', async () => {
    const user = await app.signIn();
    await addVerified(user);
    await addVerified(user);
    const send = vi.fn(() => Promise.reject(new Error('Down')));
    const handlers = { [ALERT_JOB]: alertJob({ ...app.services, mail: { send } }) };
    for (let hour = 0; hour < 11; hour++) {
      await runDueJobs(app.services, handlers);
      app.wallClock.advance(HOUR);
    }
    expect(send).toHaveBeenCalledTimes(10);
    expect(await app.db.$count(jobs, eq(jobs.kind, ALERT_JOB))).toBe(0);
  });
});

describe('the limits on an address', () => {
  it('leave its owner alone when another client has used up its own', async () => {
    const user = await app.signIn();
    const email = await addVerified(user);
    await ok(post(user, 'password/change', { password1 }));
    // These only label the in-process requests.
    const [stranger, owner] = [as(undefined, '127.0.0.2'), as(undefined, '127.0.0.3')];
    const logIn = (caller: Caller, password: string) =>
      post(caller, 'login', { login: email, password });
    await Promise.all(Array.from({ length: 10 }, () => logIn(stranger, 'a guess')));
    expect((await logIn(stranger, password1)).status).toBe(429);
    await ok(logIn(owner, password1));
    const register = () => post(stranger, 'register', { email, password1 });
    for (let sent = 0; sent < 60; sent++)
      expect((await register()).status).toBe(sent < 6 ? 200 : 429);
    await ok(post(owner, 'send-verification-code-email', { email, code_type: 'reset_password' }));
  });

  it.each([
    ['mail', 60],
    ['password', 200],
  ] as const)('have a ceiling for all clients together: %s', async (name, ceiling) => {
    const email = newEmail();
    for (let use = 0; use < ceiling; use++)
      await chargeTarget(app.services, name, email, `client ${use}`);
    await expect(chargeTarget(app.services, name, email, 'another')).rejects.toThrow('Too many');
  });
});

it('says how to move a wallet, and only if that would work', async () => {
  const [idle, used, user] = [newAccount(), newAccount(), await app.signIn()];
  await addVerified(user);
  await ok(post(user, 'social/metamask/disconnect'));
  await ok((await app.signIn(used.address)).post('/api/faucet/history', { address: used.address }));
  const holder = await app.signIn(idle.address);
  expect((await withWallet(user, 'connect', used)).body.detail[0]).toContain('cannot move');
  expect((await withWallet(user, 'connect', idle)).body.detail[0]).toContain(
    'To move it, sign in with it, delete that account, then link it here.',
  );
  await ok(deleteAccount(holder));
  await ok(withWallet(user, 'connect', idle));
});

describe('a builder who deleted their account', () => {
  async function leaveAndReturn() {
    const user = await app.signIn();
    const { id: userId, address } = user;
    await addBuilders(app.db, [{ userId, address, weeklyScores: [], joinedAt: new Date(0) }]);
    const { id } = await ok(user.post('/api/my-projects', { title: 'Entry' }));
    await app.db.update(projects).set({ submittedAt: 1 }).where(eq(projects.id, id));
    await ok(deleteAccount(user));
    return { ...(await app.signIn(address)), projectId: id };
  }

  it('is told that they left, and may still do community missions', async () => {
    const user = await leaveAndReturn();

    expect(
      (await user.post('/api/submissions', { track_id: 1, contest_id: 1 })).body.detail,
    ).toEqual([LEFT_CONTEST]);
    const status = await onboarding.readOnboardingStatus(app.db, user);
    // There is no chain here to draw from or stake on.
    const staked = vi
      .spyOn(onboarding, 'readOnboardingStatus')
      .mockResolvedValue({ ...status, has_faucet: true, has_staked: true });
    onTestFinished(() => staked.mockRestore());
    const season = { from: 0, to: 2 };
    await expect(requireOpen(app.db, user, 'builder', season, 1)).rejects.toThrow(LEFT_CONTEST);
    await expect(requireOpen(app.db, user, 'community', season, 1)).resolves.toBeUndefined();
  });

  it('comes back as no builder, and with none of their projects', async () => {
    const user = await leaveAndReturn();
    expect((await user.profile(user.id)).user_staking).toBeNull();
    expect((await user.read('/api/my-projects')).data).toEqual([]);
    const { footprints } = await user.read(`/api/profile/users/${user.id}/profile/modules/`);
    expect(footprints).toMatchObject([{ type: 'account' }]);
    expect((await as().read('/api/event/events-published/1/random-users/')).data).toEqual([]);
  });

  it('is read no more, and so holds up no settlement', async () => {
    await enrol(app.db, 0);
    const others = await countUnread(app.db);
    await leaveAndReturn();
    await enrol(app.db, 0);
    expect(await countUnread(app.db)).toBe(others);
  });

  it('has no index, cannot join again, and is bound to their wallet but to no GitHub account', async () => {
    const user = await leaveAndReturn();
    const contest = await user.read('/api/contests/current');
    expect(contest).toMatchObject({ has_joined_whitelist: false, has_left_contest: true });
    await linkGithub(user);
    const replies = [
      await user.post('/api/whitelist', { contest_name: contest.name }),
      await user.post('/api/profile/staking/build-index/real-time/refresh'),
      await user.send('GET', `/api/profile/staking/users/${user.id}/user-staking-card`),
    ];
    expect(replies.map(({ body }) => body.code)).toEqual([
      'left_contest',
      'index_needs_whitelist',
      'no_such_builder',
    ]);
    expect(await walletLock(app.db, user.id, user.address)).toBe('wallet_locked_by_whitelist');
    await unlinkGithub(app.db, user.id, 0);
    expect(await findGithubLink(app.db, user.id)).toBeUndefined();
  });

  it('leaves projects that read as deleted, not as banned', async () => {
    const user = await leaveAndReturn();
    const project = await user.read(`/api/projects/deleted--${user.projectId}`);
    expect(closureOf(project)).toBe('Deleted');
    const index = `/api/profile/staking/projects/${user.projectId}/build-index/history`;
    expect((await user.send('GET', index)).status).toBe(404);
    const { id, project_name } = await ok(user.post('/api/my-projects', { title: 'Deleted  1' }));
    await setProjectBan(app.db, id, true, 0);
    expect(closureOf(await user.read(`/api/projects/${project_name}`))).toBe('Banned');
  });

  it('keeps closed pools through an organiser’s ban and restore', async () => {
    const { id, projectId } = await leaveAndReturn();
    for (const banned of [true, false]) await setPersonBan(app.db, id, banned, app.wallClock.now());
    expect(await app.db.select().from(builders).where(eq(builders.userId, id))).toMatchObject([
      { banned: true },
    ]);
    await expect(setProjectBan(app.db, projectId, false, 0)).rejects.toThrow('stays closed');
  });
});

it('deletes with an account its repositories that nobody else uses', async () => {
  const [user, other] = [await app.signIn(), await app.signIn()];
  await linkGithub(user);
  const ownId = Number((await user.read('/api/passport/social/connections/')).data[1].uid);
  const ids = { linked: 1, challenged: 2, owned: 3, shared: 4, beingProved: 5, unrelated: 6 };
  await app.db.insert(repos).values(
    Object.entries(ids).map(([name, id]) => ({
      ...{ id, name, fullName: name, description: '', htmlUrl: '', stars: 0, topics: [] },
      ownerGithubId: id === ids.owned ? ownId : -1,
    })),
  );
  for (const [owner, linked, repoId] of [
    [user, [ids.linked, ids.shared, ids.beingProved], ids.challenged],
    [other, [ids.shared], ids.beingProved],
  ] as const) {
    const { id: projectId } = await ok(owner.post('/api/my-projects', { title: 'Linked' }));
    await app.db.insert(projectRepos).values(linked.map((id) => ({ projectId, repoId: id })));
    await app.db.insert(repoChallenges).values({ userId: owner.id, repoId, code: 'code' });
  }
  await ok(deleteAccount(user));
  const left = await app.db.select().from(repos).orderBy(repos.id);
  expect(left.map(({ name }) => name)).toEqual(['shared', 'beingProved', 'unrelated']);
});
