import { randomUUID } from 'node:crypto';
import { beforeEach, expect, it } from 'vitest';
import { getReports } from '#domain/api/reports.ts';
import { inWords } from '#domain/people/notifications.ts';
import { DAY } from '#domain/time.ts';
import { RATE_LIMITS } from '#domain/web/rate-limits.ts';
import { createApp } from '#server/app.ts';
import { projectTeammates } from '#server/building/projects/tables.ts';
import { readOwnFiles } from '#server/overview/account/own-data.ts';
import { reports } from '#server/overview/reports/tables.ts';
import { client } from '../support/client.ts';
import { newOrganiser } from '../support/console.ts';
import { refusal } from '../support/feed.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { useOwnApp } from '../support/own-app.ts';
import { newProject, ok } from '../support/projects.ts';

const app = useOwnApp();
type User = Awaited<ReturnType<typeof app.signIn>>;
type Subject = { kind: string; id: string | number };
let [organiser, author, ana, bo]: User[] = [];
let [post, comment, project, person]: Subject[] = [];

beforeEach(async () => {
  await app.reset();
  organiser = await newOrganiser(app);
  [author, ana, bo] = [await app.signIn(), await app.signIn(), await app.signIn()];
  const idOf = async (sent) => (await ok(sent)).id;
  const host = await idOf(organiser.post('/api/posts', { content: 'Welcome' }));
  post = { kind: 'post', id: await idOf(author.post('/api/posts', { content: 'Buy now' })) };
  const said = author.post(`/api/posts/${host}/comments`, { content: 'Fools' });
  comment = { kind: 'comment', id: await idOf(said) };
  project = { kind: 'project', id: (await newProject(author, { introduction: 'A copy' })).id };
  person = { kind: 'person', id: author.id };
});

const send = (user: Pick<User, 'post'>, subject: Subject, more = {}) =>
  user.post('/api/reports', { ...subject, category: 'spam', ...more });
const report = (...given: Parameters<typeof send>) => ok(send(...given));
const queue = async (query = '') =>
  getReports.reply.parse(await organiser.read(`/api/admin/reports?${query}`));
const counts = async (query = '') =>
  (await queue(query)).data.map(({ kind, count }) => `${kind} ${count}`);
const dismiss = ({ kind, id, newest_id }) =>
  ok(organiser.post('/api/admin/reports/dismissal', { kind, id, up_to: newest_id }));
const moderate = (path: string, body: object) =>
  ok(organiser.post(`/api/admin/${path}`, { ...body, reason: 'Reported' }));
const told = async (user: User) =>
  (await user.read('/api/notifications')).data
    .filter(({ kind }) => kind === 'reported')
    .map((row) => inWords(row).text);

async function deleteAccount(user: User) {
  const { username } = await user.read('/api/passport/user/');
  await ok(user.send('DELETE', '/api/passport/user/delete/', { body: { username } }));
}

it('groups reports by their subject, the most reported first, however its id is spelt', async () => {
  for (const subject of [post, comment, project, person]) await report(ana, subject);
  await report(bo, { ...project, id: `0${project.id}` }, { category: 'cheating', note: ' Mine ' });
  await report(bo, { ...comment, id: String(comment.id).toUpperCase() });

  const { username } = await author.read('/api/passport/user/');
  const { username: host } = await organiser.read('/api/passport/user/');
  const { data } = await queue();
  expect(data).toMatchObject([
    {
      kind: 'comment',
      count: 2,
      text: 'Fools',
      path: expect.stringContaining(`/u/${host}/posts/`),
    },
    { kind: 'project', count: 2, title: 'Kiln', text: 'A copy', path: '/projects/kiln' },
    { ...post, count: 1, text: 'Buy now', path: `/u/${username}/posts/${post.id}` },
    { ...person, count: 1, path: `/u/${username}` },
  ]);
  expect(data.map((row) => row.author.id)).toEqual(Array(4).fill(author.id));
  expect(data[1].reports).toMatchObject([
    { category: 'cheating', note: 'Mine', reporter: { id: bo.id } },
    { category: 'spam', note: '', reporter: { id: ana.id } },
  ]);
  expect(await queue('page_size=3&page=2')).toMatchObject({ total: 4, data: [person] });
  expect(await told(organiser)).toEqual(['6 new reports to look at']);
});

it('counts a report once when it is sent twice, even after its dismissal', async () => {
  await Promise.all([report(ana, post), report(ana, post)]);
  expect(await counts()).toEqual(['post 1']);
  await dismiss((await queue()).data[0]);
  await report(ana, post);
  expect([await counts(), await counts('dealt_with=true')]).toEqual([[], ['post 1']]);
  expect(await told(organiser)).toEqual(['1 new report to look at']);

  app.clock.advance(DAY + 1);
  await report(ana, post);
  expect([await counts(), await counts('dealt_with=true')]).toEqual([['post 1'], []]);
});

it('dismisses only what the organiser saw, and logs that once', async () => {
  await report(ana, project);
  await report(bo, project);
  const [seen] = (await queue()).data;
  await report(ana, project, { note: 'It got worse' });
  await dismiss(seen);
  await dismiss(seen);
  expect((await queue()).data).toMatchObject([{ count: 1, reports: [{ note: 'It got worse' }] }]);
  expect((await organiser.read('/api/admin/audit-log')).data).toMatchObject([
    { action: 'report.dismiss', target: 'kiln' },
  ]);
});

it('follows hiding and banning, and their undoing', async () => {
  const all = ['post 1', 'comment 1', 'project 1', 'person 1'];
  for (const subject of [post, comment, project, person]) await report(ana, subject);
  for (const [path, field, left, more] of [
    [`posts/${post.id}/hiding`, 'hidden', all.toSpliced(0, 1)],
    [`comments/${comment.id}/hiding`, 'hidden', all.toSpliced(1, 1)],
    [`projects/${project.id}/ban`, 'banned', all.toSpliced(2, 1)],
    [`people/${author.id}/ban`, 'banned', ['project 1'], { ban_projects: false }],
    [`people/${ana.id}/ban`, 'banned', []],
  ] as [string, string, string[], object?][]) {
    await moderate(path, { [field]: true, ...more });
    expect(await counts(), path).toEqual(left);
    expect((await queue('dealt_with=true')).total, path).toBe(all.length - left.length);
    await moderate(path, { [field]: false });
    expect(await counts(), path).toEqual(all);
  }
});

it('shows the reported nothing, and only the reporter has it in their download', async () => {
  const downloadOf = async (user: User) => {
    let text = '';
    for await (const { name, content } of readOwnFiles(app.db, user as never))
      text += `${name} ${Buffer.from(content)}`;
    return text;
  };
  const before = await downloadOf(author);
  for (const subject of [post, comment, project, person]) {
    await report(ana, subject, { note: 'zebrafinch' });
  }
  for (const row of (await queue()).data) await dismiss(row);

  expect(await downloadOf(author)).toBe(before);
  expect(await downloadOf(ana)).toContain('zebrafinch');
  expect((await author.read('/api/corrections')).data).toEqual([]);
  expect((await author.read('/api/notifications')).data).toEqual([]);
  expect((await author.send('GET', '/api/admin/reports')).status).toBe(403);
});

it('withholds the reporter from an organiser whom it is about, or whose team', async () => {
  await app.db
    .insert(projectTeammates)
    .values({ projectId: Number(project.id), userId: organiser.id, place: 0 });
  await report(ana, { kind: 'person', id: organiser.id }, { note: 'Unfair' });
  await report(ana, project);
  expect((await queue()).data.map((row) => row.reports)).toMatchObject([
    [{ note: 'Unfair', reporter: null }],
    [{ reporter: null }],
  ]);
  expect(JSON.stringify(await organiser.read('/api/notifications'))).not.toContain(ana.id);

  organiser = await newOrganiser(app);
  expect((await queue()).data[0].reports[0].reporter?.id).toBe(ana.id);
});

it('is erased with its reporter, and with its subject', async () => {
  for (const subject of [post, comment, project, person]) await report(ana, subject);
  await report(bo, person);
  await deleteAccount(bo);
  await ok(author.send('DELETE', `/api/posts/${post.id}`));
  expect(await counts()).toEqual(['comment 1', 'project 1', 'person 1']);
  await app.sweep();
  expect(await app.db.$count(reports)).toBe(3);

  await deleteAccount(author);
  expect([await counts(), await counts('dealt_with=true')]).toEqual([[], []]);
  await app.sweep();
  expect(await app.db.$count(reports)).toBe(0);
});

it('refuses what is missing, one’s own or ill-formed, and stores none of it', async () => {
  const missing = [
    { kind: 'post', id: randomUUID() },
    { kind: 'post', id: comment.id },
    { kind: 'person', id: 7 },
    { kind: 'project', id: post.id },
    { kind: 'project', id: 2 ** 31 },
  ];
  for (const subject of missing) expect(refusal(await send(ana, subject))).toEqual([404, 'id']);
  for (const subject of [post, comment, project, person]) {
    expect((await send(author, subject)).body.code).toBe('own_report');
  }
  expect(refusal(await send(ana, post, { category: 'dull' }))).toEqual([400, 'category']);
  expect(refusal(await send(ana, post, { note: 'é'.repeat(501) }))).toEqual([400, 'note']);
  expect(await app.db.$count(reports)).toBe(0);
});

it('limits how fast one person reports', async () => {
  const limited = createApp({ ...app.services, guards: {} }, { distFolder: 'no-page' });
  const token = await (await app.newUser()).login();
  const user = client(IN_PROCESS_URL, token, async (request) => limited.answer(request));
  for (let sent = 0; sent < RATE_LIMITS.report.perUser; sent++) await report(user, post);
  expect(await send(user, person)).toMatchObject({
    status: 429,
    body: { values: { rate: 'report' } },
  });
});
