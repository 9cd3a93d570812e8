import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { MAX_STORY } from '#domain/building/project.ts';
import { BP, POOL_KIND } from '#domain/points/staking.ts';
import { DAY } from '#domain/time.ts';
import { eraseProjects } from '#server/building/projects/erase-projects.ts';
import { projects, projectTeammates } from '#server/building/projects/tables.ts';
import { addAccount, addRepo } from '#server/demo/stand-ins/github/changes.ts';
import { removeUnattached } from '#server/people/uploads/attachments.ts';
import { positions } from '#server/points/staking/tables.ts';
import { idsOf, refusal, useFeed } from '../support/feed.ts';
import { plain } from '../support/pictures.ts';
import { edit, newProject, ok } from '../support/projects.ts';
import { newAccount } from '../support/users.ts';

const feed = useFeed();
const upload = async (user) => (await ok(user.upload(await plain().png().toBuffer()))).id;
const LINKS = { demo_url: 'https://example.org/', slides_url: 'https://example.org/slides' };

async function presented(more = {}) {
  const user = await feed.join();
  const shots = [await upload(user), await upload(user)];
  const content = { story: '## Why\n\nPots.', screenshot_ids: shots, ...LINKS, ...more };
  return { user, shots, project: await newProject(user, content) };
}

async function markSubmitted({ id }) {
  const wallet = newAccount().address;
  await feed.app.db.update(projects).set({ wallet, submittedAt: 1 }).where(eq(projects.id, id));
  return wallet;
}

it('keeps the story, screenshots and links through a save that does not know them', async () => {
  const client_id = randomUUID();
  const { user, shots, project } = await presented({ client_id, demo_url: ' example.org ' });
  const kept = {
    story: '## Why\n\nPots.',
    screenshots: shots.map((id) => ({ id, url: `/uploads/${id}.webp` })),
    ...LINKS,
  };
  const older = { title: 'Kiln II', introduction: '', cover_image_id: null, video_url: null };
  expect(await ok(edit(user, project, older))).toMatchObject(kept);
  expect(await newProject(user, { ...older, client_id })).toMatchObject({
    id: project.id,
    ...kept,
  });

  const emptied = { story: '', screenshot_ids: [], demo_url: ' ', slides_url: null };
  const none = { story: '', screenshots: [], demo_url: null, slides_url: null };
  expect(await ok(edit(user, project, emptied))).toMatchObject(none);
});

it('names the field that it refuses, and changes nothing', async () => {
  const { user, project } = await presented();
  const posted = await upload(user);
  await user.publish({ content: 'Look', images: [posted] });
  for (const [field, value] of [
    ['story', 'a'.repeat(MAX_STORY + 1)],
    ['screenshot_ids', Array.from({ length: 9 }, () => randomUUID())],
    ['screenshot_ids', [await upload(await feed.join())]],
    ['screenshot_ids', [posted]],
    ['demo_url', 'javascript:run()'],
    ['slides_url', 'on my laptop'],
  ]) {
    expect(refusal(await edit(user, project, { title: 'No', [field]: value }))).toEqual([
      400,
      field,
    ]);
  }
  expect(await user.read(`/api/projects/${project.project_name}`)).toEqual(project);
});

it('reorders screenshots, and does not replace a story unseen', async () => {
  const { user, shots, project } = await presented();
  const base = { story: project.story, screenshot_ids: shots };
  const changes = { story: 'Newer', screenshot_ids: shots.toReversed(), base };
  for (const _ of ['first', 'after a lost reply']) {
    const { screenshots } = await ok(edit(user, project, changes));
    expect(idsOf({ data: screenshots })).toEqual(shots.toReversed());
  }
  expect(refusal(await edit(user, project, { story: 'Older', base }))).toEqual([412, 'story']);
});

it('keeps a screenshot from posts and from the sweep while a project shows it', async () => {
  const { user, shots, project } = await presented();
  const post = await user.post('/api/posts', { content: 'Look', images: [shots[0]] });
  expect(post.body.code).toBe('image_of_project');
  await ok(edit(user, project, { screenshot_ids: [shots[0]] }));
  await removeUnattached(feed.app.db, feed.clock.now() + 8 * DAY);
  const served = await Promise.all(shots.map((id) => user.send('GET', `/uploads/${id}.webp`)));
  expect(served.map(({ status }) => status)).toEqual([200, 404]);
});

it('leaves none of it in the closed pool of a deleted account', async () => {
  const { user, project } = await presented();
  await markSubmitted(project);
  await eraseProjects(feed.app.db, user, feed.clock.now(), async () => {});
  expect(await feed.visitor.read(`/api/projects/deleted--${project.id}`)).toMatchObject({
    story: '',
    screenshots: [],
    demo_url: null,
    slides_url: null,
  });
});

it('reads a public repository’s README, and no other', async () => {
  const [user, { store }] = [await feed.join(), feed.app.standIn];
  const fern = addAccount(store, 'fern', 400);
  const branches = { main: { 'readme.md': '\ufeff# 窯' } };
  const readme = (more) =>
    user.send('GET', `/api/repos/${addRepo(store, fern, randomUUID(), more).id}/readme`);
  expect(await ok(readme({ branches }))).toEqual({
    text: '# 窯',
    path: 'readme.md',
    files_url: expect.stringMatching(/^http.*\/fern\/[\w-]+\/blob\/main\/$/),
  });
  for (const more of [{}, { branches, visibility: 'private' }]) {
    expect(await readme(more)).toMatchObject({ status: 404, body: { code: 'no_readme' } });
  }
});

it('lists as updates only what the team wrote about the project', async () => {
  const [owner, mate, stranger] = [await feed.join(), await feed.join(), await feed.join()];
  const { id, project_name } = await newProject(owner);
  await feed.app.db.insert(projectTeammates).values({ projectId: id, userId: mate.id, place: 0 });
  const about = [];
  for (const user of [owner, stranger, mate]) {
    feed.clock.advance(1);
    about.push((await user.publish({ content: 'News', project_name })).id);
  }
  await owner.publish({ content: 'Something else' });
  const updates = await feed.visitor.read(`/api/posts?project_name=${project_name}&by_team=true`);
  expect([idsOf(updates), updates.total]).toEqual([[about[2], about[0]], 2]);
});

it('lists a project’s present backers to anyone, largest first', async () => {
  const project = await newProject(await feed.join());
  const target = await markSubmitted(project);
  const [scout, wallet] = [await feed.app.signIn(), newAccount().address];
  const pool = { kind: POOL_KIND.project, target };
  await feed.app.db.insert(positions).values([
    { ...pool, account: scout.address, amount: BP },
    { ...pool, account: wallet, amount: 2n * BP },
    { ...pool, account: newAccount().address, amount: 0n },
    { ...pool, kind: POOL_KIND.builder, account: newAccount().address, amount: BP },
  ]);
  expect(await feed.visitor.read(`/api/staking/projects/${project.id}/backers`)).toMatchObject({
    total: 2,
    data: [
      { address: wallet, staking_amount: String(2n * BP), user_card: null },
      { staking_amount: String(BP), user_card: { user_id: scout.id } },
    ],
  });
});
