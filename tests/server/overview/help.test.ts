import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { getPerson } from '#domain/api/admin-help.ts';
import { EXPORT_PATH } from '#domain/people/account.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { DAY, dateOf, WEEK } from '#domain/time.ts';
import { oauthAttempts } from '#server/identity/connections/tables.ts';
import { passwords } from '#server/identity/emails/tables.ts';
import { keptWallets } from '#server/identity/kept-wallets/tables.ts';
import { logins } from '#server/identity/passport/tables.ts';
import { positions } from '#server/points/staking/tables.ts';
import { saveSettlement } from '#server/scoring/results/settlement.ts';
import { credit, newOrganiser } from '../support/console.ts';
import { authorize, importRepo } from '../support/github.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { plain } from '../support/pictures.ts';
import { boundProject, newProject, ok, pathOf, submit } from '../support/projects.ts';
import { scoresOf, useScoring } from '../support/scoring.ts';

const { app, newBuilder, readAfter } = useScoring();
const reason = 'As you asked';

/** An organiser, and the builder fern, who has submitted Oven with the repository fern/kiln. */
async function scene() {
  const organiser = await newOrganiser(app);
  const fern = await newBuilder();
  const repo_ids = [(await importRepo(fern, 'fern/kiln')).id];
  const enter = async (title: string) =>
    ok(submit(fern, await boundProject(fern, { title, repo_ids })));
  const project = await enter('Oven');
  const send = (path: string, body: object) =>
    organiser.post(`/api/admin/${path}`, { reason, ...body });
  return {
    organiser,
    fern,
    project,
    enter,
    send,
    act: (path: string, body: object) => ok(send(path, body)),
    shown: ({ project_name } = project) => fern.read(`/api/projects/${project_name}`),
    listed: async (query = '') =>
      (await fern.read(`/api/submissions?${query}`)).data.map(({ title }) => title),
    told: async (user = fern) => (await user.read('/api/corrections')).data,
  };
}

describe('the console’s search', () => {
  it('finds a person by anything that names them, and a project by repository or owner', async () => {
    const { organiser, fern } = await scene();
    await newProject(await newBuilder('other'), { title: 'Elsewhere' });
    for (const username of ['earlier', 'present'])
      await ok(fern.send('PATCH', '/api/profile/home/auth/user/', { body: { username } }));
    await ok(fern.post('/api/passport/email/', { email: 'fm@example.org' }));
    await ok(fern.post('/api/profile/users/private-contacts/', { telegram: '@Fern_TG' }));
    await ok(fern.post('/api/passport/user-extra-info/', { full_name: 'Zoë Ångström' }));
    const found = async (list: string, search: string) =>
      (await organiser.read(`/api/admin/${list}?${new URLSearchParams({ search })}`)).data.map(
        (row) => row.title ?? row.username,
      );

    const { address } = fern;
    const wallets = [address, address.slice(0, 10), `${address.slice(0, 8)}…${address.slice(-4)}`];
    const names = ['@present', '@earlier', 'https://github.com/Fern', 'zoe ANGSTRÖM'];
    for (const search of [...wallets, ...names, 'FM@example.org', '@fern_tg']) {
      expect(await found('people', search), search).toEqual(['present']);
      expect(await found('projects', search), search).toEqual(['Oven']);
    }
    for (const search of ['Fern/Kiln', 'https://github.com/fern/kiln.git', 'oven present'])
      expect(await found('projects', search), search).toEqual(['Oven']);
    for (const search of ['telegram', '%', 'present other', address.slice(20)])
      expect(await found('people', search), search).toEqual([]);
    expect((await fern.read('/api/projects?search=fm@example.org')).data).toEqual([]);
  });

  it('leads to a page with their projects, stakes, claims and history', async () => {
    const { organiser, fern, project, act } = await scene();
    const stake = { account: fern.address, kind: POOL_KIND.project, amount: 5n };
    await app.db.insert(positions).values({ ...stake, target: project.wallet.address });
    await credit(app, fern.id, 10);
    await ok(fern.post('/api/profile/users/private-contacts/', { discord: 'fern#1' }));
    await act(`people/${fern.id}/exclusion`, { excluded: true });
    expect(
      getPerson.reply.parse(await organiser.read(`/api/admin/people/${fern.id}`)),
    ).toMatchObject({
      excluded: true,
      details: [{ label: 'Wallet' }, { value: 'fern' }, { label: 'Discord', value: 'fern#1' }],
      projects: [{ title: 'Oven' }],
      stakes: [{ name: 'Oven', amount: '5' }],
      claims: [{ mission_id: 'builder_starter', prize_credited: 10 }],
      corrections: [{ action: 'person.exclude', reason }],
    });
    await act(`people/${fern.id}/credits/voiding`, { credit: 'builder_starter', voided: true });
    expect((await organiser.read(`/api/admin/people/${fern.id}`)).claims).toMatchObject([
      { prize_credited: 0, voided: true, prize_note: reason },
    ]);
  });
});

describe('a correction', () => {
  it('tells its subject why, and nobody else, and not who made it', async () => {
    const { organiser, fern, project, act, told } = await scene();
    await act(`projects/${project.id}/ban`, { banned: true, reason: 'Copied' });
    await act(`people/${fern.id}/ban`, { banned: true, reason: 'Spam' });
    expect(await told()).toMatchObject([
      { action: 'person.ban', reason: 'Spam' },
      { action: 'project.ban', target: 'oven', reason: 'Copied' },
    ]);
    expect(JSON.stringify(await told())).not.toContain(organiser.id);
    expect(await told(organiser)).toEqual([]);
  });

  it('needs a reason, and results that are not settled', async () => {
    const { fern, project, send } = await scene();
    await readAfter();
    const week_start = dateOf(weekStartOf(app.clock.now()));
    const corrections = [
      [`projects/${project.id}/track`, { track_id: 2 }],
      [`projects/${project.id}/withdrawal`, { withdrawn: true }],
      [`projects/${project.id}/reread`, { week_start }],
      [`people/${fern.id}/reread`, { week_start }],
    ] as const;
    for (const [path, body] of corrections)
      expect((await send(path, { ...body, reason: ' ' })).body.fields).toHaveProperty('reason');
    const nothing = { sheets: [], entries: [], payouts: [], statuses: {} };
    await saveSettlement(app.db, nothing, undefined, app.clock.now());
    for (const [path, body] of corrections)
      expect((await send(path, body)).body.code).toBe('results_settled');
    expect((await fern.post(`${pathOf(project)}/withdrawal`)).body.code).toBe('results_settled');
  });

  it('moves a project to another track’s list', async () => {
    const { project, act, send, listed, told } = await scene();
    const path = `projects/${project.id}/track`;
    expect((await send(path, { track_id: 99 })).body.fields).toHaveProperty('track_id');
    for (const _ of [1, 2]) await act(path, { track_id: 2 });
    expect([await listed('track_id=1'), await listed('track_id=2')]).toEqual([[], ['Oven']]);
    expect(await told()).toMatchObject([{ target: 'oven, from Payments to Tooling', reason }]);
  });

  it.each(['people', 'projects'])(
    'has one frozen week of %s read again, and put back',
    async (of) => {
      const { fern, project, act, send, told } = await scene();
      const [id, index] =
        of === 'people' ? [fern.id, `users/${fern.id}`] : [project.id, `projects/${project.id}`];
      const scores = async () =>
        scoresOf(await fern.read(`/api/profile/staking/${index}/build-index/history`));
      await readAfter();
      for (const daysAgo of [14, 21]) fern.commit(daysAgo);
      await readAfter(DAY);
      const before = await scores();
      expect(Math.max(...before)).toBe(0);

      const path = `${of}/${id}/reread`;
      const week_start = dateOf(weekStartOf(app.clock.now()) - 2 * WEEK);
      await act(path, { week_start });
      await readAfter();
      expect((await scores()).flatMap((score, age) => (score > 0 ? age : []))).toEqual([2]);

      await act(path, { week_start, undo: true });
      await readAfter(DAY);
      expect(await scores()).toEqual(before);
      expect(await told()).toMatchObject([
        { action: 'week.restore' },
        { action: 'week.read', reason },
      ]);
      expect((await send(path, { week_start, undo: true })).body.code).toBe('no_earlier_week');
      expect((await send(path, { week_start: '2001-01-01' })).body.fields).toHaveProperty(
        'week_start',
      );
    },
  );
});

describe('withdrawing a project', () => {
  it('unlists it without a ban, and reinstating gives back its repository', async () => {
    const { fern, project, act, shown, listed, told } = await scene();
    const path = `projects/${project.id}/withdrawal`;
    await act(path, { withdrawn: true });
    expect(await shown()).toMatchObject({
      banned: false,
      withdrawn_at: expect.any(String),
      repos: [{ is_verified: false }],
    });
    expect(await listed()).toEqual([]);
    expect((await submit(fern, project)).body.code).toBe('project_withdrawn');
    expect((await fern.read('/api/submissions/status')).submission_count).toBe(0);

    await act(path, { withdrawn: false });
    expect(await shown()).toMatchObject({ withdrawn_at: null, repos: [{ is_verified: true }] });
    expect(await listed()).toEqual(['Oven']);
    expect(await told()).toMatchObject([
      { action: 'project.reinstate' },
      { action: 'project.withdraw', reason },
    ]);
  });

  it('by its owner frees the repository for another project, which keeps it', async () => {
    const { organiser, fern, project, enter, act, shown, told } = await scene();
    const path = `${pathOf(project)}/withdrawal`;
    expect((await organiser.post(path)).body.code).toBe('not_your_project');
    for (const _ of [1, 2]) await ok(fern.post(path));
    expect(await told()).toEqual([]);
    expect((await organiser.read('/api/admin/audit-log')).data).toMatchObject([
      { action: 'project.withdraw', actor: { id: fern.id } },
    ]);
    const next = await enter('Stove');
    await act(`projects/${project.id}/withdrawal`, { withdrawn: false });
    expect((await shown()).repos).toMatchObject([{ is_verified: false }]);
    expect((await shown(next)).repos).toMatchObject([{ is_verified: true }]);
  });

  it('is no way out of a ban, and is not for a draft', async () => {
    const { fern, project, act } = await scene();
    await act(`projects/${project.id}/ban`, { banned: true });
    const refusal = async (one) => (await fern.post(`${pathOf(one)}/withdrawal`)).body.code;
    expect(await refusal(project)).toBe('banned_project_stays_in');
    expect(await refusal(await newProject(fern))).toBe('not_submitted');
  });
});

describe('a comment', () => {
  async function scam() {
    const { fern, ...rest } = await scene();
    const scammer = await app.signIn();
    const path = `/api/posts/${(await ok(fern.post('/api/posts', { content: 'Hi' }))).id}`;
    const { id } = await ok(scammer.post(`${path}/comments`, { content: 'Send me your key' }));
    const counts = async () => {
      const { comment_cnt, own_comment_ids } = await scammer.read(path);
      return [comment_cnt, own_comment_ids.length, (await fern.read(`${path}/comments`)).total];
    };
    return { ...rest, fern, scammer, id, counts, url: `${path}/comments/${id}` };
  }

  it('is deleted by the post’s author, but not through another post of theirs', async () => {
    const { fern, id, url, counts } = await scam();
    const stranger = await app.signIn();
    const own = await ok(stranger.post('/api/posts', { content: 'Mine' }));
    for (const path of [url, `/api/posts/${own.id}/comments/${id}`])
      expect((await stranger.send('DELETE', path)).status).toBe(403);
    await ok(fern.send('DELETE', url));
    expect(await counts()).toEqual([0, 0, 0]);
  });

  it('is removed by an organiser, from devices too, and can be brought back', async () => {
    const { organiser, scammer, id, url, counts, act, told } = await scam();
    const erased = async () => (await scammer.read('/api/erasures')).data;
    expect((await ok(organiser.send('DELETE', `${url}?reason=Scam`))).post.comment_cnt).toBe(0);
    expect(await counts()).toEqual([0, 0, 0]);
    expect(await erased()).toEqual([{ kind: 'hidden_comment', id }]);
    expect(await told(scammer)).toMatchObject([{ action: 'comment.hide', reason: 'Scam' }]);
    expect((await organiser.read('/api/admin/comments')).data).toMatchObject([{ id }]);

    await act(`comments/${id}/hiding`, { hidden: false });
    expect([await counts(), await erased()]).toEqual([[1, 1, 1], []]);
    await act(`comments/${id}/hiding`, { hidden: true });
    await ok(scammer.send('DELETE', url));
    expect(await counts()).toEqual([0, 0, 0]);
    expect((await organiser.read('/api/admin/comments')).data).toEqual([]);
  });
});

it('gives a person an archive of their rows and images, with no secret and nobody else’s', async () => {
  const { organiser, fern, project, act } = await scene();
  const raw = new Uint8Array(await plain().png().toBuffer());
  const image = await ok(fern.send('POST', '/api/uploads', { raw }));
  const body = { avatar: image.id };
  await ok(fern.send('PATCH', '/api/profile/home/auth/user/', { body }));
  await ok(fern.post('/api/posts', { content: 'My post', images: [image.id] }));
  await ok(fern.post('/api/profile/users/private-contacts/', { phone: '555 0100' }));
  await ok(organiser.post('/api/posts', { content: 'Their post' }));
  await authorize(fern, { choice: 'cancel' });
  const { code } = await fern.read('/api/passport/github/challenge/');
  await app.db.insert(passwords).values({ userId: fern.id, hash: 'the-password' });
  const kept = { tokenHash: 'the-token', ciphertext: 'the-key', keptAt: new Date(0) };
  await app.db.insert(keptWallets).values({ userId: fern.id, ...kept });
  await credit(app, fern.id, 10, { bp: 10n ** 20n });
  await readAfter();
  await act(`people/${fern.id}/ban`, { banned: true });

  const headers = { Authorization: `Bearer ${await (await app.newUser(fern.address)).login()}` };
  const reply = await app.fetch(new Request(IN_PROCESS_URL + EXPORT_PATH, { headers }));
  const files = Object.entries(unzipSync(new Uint8Array(await reply.arrayBuffer())));
  const images = files.filter(([name]) => name.startsWith('images/'));
  expect(images.map(([, bytes]) => strFromU8(bytes.subarray(8, 12)))).toEqual(['WEBP', 'WEBP']);
  const data = Object.fromEntries(
    files.flatMap(([name, bytes]) =>
      name.endsWith('.json') ? [[name, JSON.parse(strFromU8(bytes))]] : [],
    ),
  );
  expect(data).toMatchObject({
    'data/users.id.json': [{ id: fern.id, is_banned: true }],
    'data/posts.user_id.json': [{ content: 'My post' }],
    'data/private_details.user_id.json': [{ fields: { phone: '555 0100' } }],
    'data/projects.owner_id.json': [{ id: project.id }],
    'data/repos.id.json': [{ full_name: 'fern/kiln' }],
    'data/mission_claims.user_id.json': [{ bp: '100000000000000000000' }],
    'data/audit_log.subject_id.json': [{ reason }],
    'data/index_weeks.subject_id.json': expect.any(Array),
  });
  const [attempt] = await app.db.select().from(oauthAttempts);
  const hashes = (await app.db.select().from(logins)).map(({ tokenHash }) => tokenHash);
  const secrets = [code, attempt.state, attempt.verifier, 'the-password', 'the-token', 'the-key'];
  for (const secret of [...secrets, ...hashes, organiser.id, 'Their post'])
    expect(JSON.stringify(data)).not.toContain(secret);
  expect((await app.fetch(new Request(IN_PROCESS_URL + EXPORT_PATH))).status).toBe(401);
});
