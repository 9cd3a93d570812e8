import { expect, test } from 'vitest';
import { draftOf } from '#domain/building/project-draft.ts';
import { follow, keepTyped, takeSaved } from '#domain/building/project-edit.ts';
import { DAY } from '#domain/time.ts';
import { clashIn } from '#src/api/clash.ts';
import { compact } from '#src/store/log/compact.ts';
import { saveFile } from '#src/store/log/drafts.ts';
import { readFlow, saveFlow } from '#src/store/log/flows.ts';
import { publishDraft, startDraft } from '#src/store/projects/project-editing.ts';
import { verifyWhatCanBe } from '#src/store/projects/project-proofs.ts';
import { savedProjects } from '#src/store/projects/projects.ts';
import { importRepo, linkGithub, newRepo } from '#tests/server/support/github.ts';
import { useOwnDemo } from '#tests/server/support/own-demo.ts';
import { plain } from '#tests/server/support/pictures.ts';
import { edit, newProject, ok } from '#tests/server/support/projects.ts';
import { signIn } from '#tests/server/support/users.ts';
import { deviceOf, loseReply } from './device.ts';

const demo = useOwnDemo();
const clashOf = (saving: Promise<unknown>) => saving.then(() => undefined, clashIn);

/** A project, and a draft of it in which this was typed. */
async function begin(typed: object) {
  const user = await signIn(demo.url);
  const project = await newProject(user, { introduction: 'First' });
  const { store, api } = deviceOf(user);
  const which = { kind: 'edit', id: project.id, name: project.project_name } as const;
  const { draft, base } = follow(null, project);
  const flow = { ...which, base, draft: { ...draft, ...typed } };
  await saveFlow(store, flow);
  const publish = (edited: object = flow, fault = undefined) =>
    publishDraft(store, api(fault), { ...which, ...edited });
  return { user, project, store, flow, publish };
}

test('an old draft keeps the introduction, cover, teammate and repository added since', async () => {
  const { user, project, flow, publish } = await begin({ title: 'Kiln II' });
  await linkGithub(user);
  const raw = new Uint8Array(await plain().png().toBuffer());
  const newer = await ok(
    edit(user, project, {
      introduction: 'Newer',
      cover_image_id: (await ok(user.send('POST', '/api/uploads', { raw }))).id,
      teammates: ['miraok'],
      repo_ids: [(await newRepo(user)).id],
    }),
  );
  const expected = { ...draftOf(newer), title: 'Kiln II' };
  expect(follow(flow, newer).draft).toEqual(expected);
  // From a device that has not heard of them.
  expect(draftOf(await publish())).toEqual(expected);
});

test('a clash keeps the draft, and each field is then saved as was chosen', async () => {
  const { user, project, store, flow, publish } = await begin({ title: 'Mine', tags: 'mine' });
  const newer = await ok(edit(user, project, { title: 'Theirs', tags: [{ name: 'a, b' }] }));
  expect(await clashOf(publish(follow(flow, newer)))).toEqual({
    fields: ['title', 'tags'],
    current: newer,
  });
  expect([await readFlow(store, flow), await savedProjects(store)]).toEqual([flow, [newer]]);

  const saved = await publish(takeSaved(keepTyped(flow, 'title', newer), 'tags', newer));
  expect(saved).toMatchObject({ title: 'Mine', tags: newer.tags });
  expect(await readFlow(store, flow)).toBeNull();
});

test('saving again after a lost reply is no clash', async () => {
  const { flow, publish } = await begin({ teammates: '@MiraOK', videoUrl: 'example.org/v' });
  await expect(publish(flow, loseReply)).rejects.toMatchObject({ status: 0 });
  expect((await publish()).invited).toMatchObject([{ username: 'miraok' }]);
});

test('a story and its screenshot outlast tidying and a lost reply, and are saved once', async () => {
  const { store, flow, publish } = await begin({ story: '## Why' });
  const id = await saveFile(store, new Uint8Array(await plain().png().toBuffer()).buffer);
  const pictured = { ...flow, draft: { ...flow.draft, screenshots: [{ id }] } };
  await saveFlow(store, pictured);
  await store.files.update(id, { savedAt: store.now() - DAY });
  await compact(store);
  const loseSave = (deliver, url) =>
    url.includes('uploads') ? deliver() : loseReply(deliver, url);
  await expect(publish(pictured, loseSave)).rejects.toMatchObject({ status: 0 });
  expect(await publish(pictured)).toMatchObject({ story: '## Why', screenshots: [{ id }] });
});

test('a draft from before there were stories leaves the story alone', async () => {
  const { user, project, publish } = await begin({});
  const { story, screenshots, demoUrl, slidesUrl, ...older } = draftOf(project);
  const newer = await ok(edit(user, project, { story: 'Since', demo_url: 'example.org' }));
  expect(follow({ draft: older }, newer).draft).toEqual(draftOf(newer));
  expect(await publish({ draft: older, base: undefined })).toMatchObject({
    story: 'Since',
    demo_url: 'https://example.org/',
  });
});

test('a draft with no base, as 0.1.0 stored it, asks about each field that differs', async () => {
  const { user, project, publish } = await begin({});
  const released = { draft: { ...draftOf(project), title: 'Mine' } };
  const newer = await ok(edit(user, project, { introduction: '', teammates: ['miraok'] }));
  const opened = follow(released, newer);
  expect(opened.draft).toEqual(released.draft);
  expect((await clashOf(publish(opened)))?.fields).toEqual(['title', 'introduction', 'teammates']);

  const mine = keepTyped(opened, 'title', newer);
  const saved = await publish(
    takeSaved(takeSaved(mine, 'introduction', newer), 'teammates', newer),
  );
  expect(draftOf(saved)).toEqual({ ...draftOf(newer), title: 'Mine' });
});

test('a new project’s draft, saved but never confirmed, does not undo later edits', async () => {
  const user = await signIn(demo.url);
  const { store, api } = deviceOf(user);
  const id = await startDraft(store, { mode: 'blank', title: 'Loom' });
  const flow = await readFlow(store, { kind: 'add', id });
  await expect(publishDraft(store, api(loseReply), flow)).rejects.toMatchObject({ status: 0 });
  const [project] = (await user.read('/api/my-projects')).data;
  const newer = await ok(edit(user, project, { title: 'Loom II' }));

  expect((await clashOf(publishDraft(store, api(), flow)))?.fields).toEqual(['title']);
  const saved = await publishDraft(store, api(), { ...flow, ...takeSaved(flow, 'title', newer) });
  expect(saved).toMatchObject({ id: project.id, title: 'Loom II' });
});

test('after a save, the owner’s own repository is verified, and another’s is not', async () => {
  const user = await signIn(demo.url);
  const { login } = await linkGithub(user);
  const repos = [await newRepo(user), await importRepo(user, `${login}-labs/rota`)];
  const project = await newProject(user, { repo_ids: repos.map(({ id }) => id) });
  const { store, api } = deviceOf(user);
  await verifyWhatCanBe(store, api(), project);
  const [saved] = await savedProjects(store);
  expect(saved.repos.filter((repo) => repo.is_verified)).toMatchObject([{ id: repos[0].id }]);
});
