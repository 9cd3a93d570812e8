import { expect, test } from 'vitest';
import { EMPTY_PROJECT } from '#domain/building/project-draft.ts';
import { lossesOf } from '#src/actions/session/sign-in/losses.ts';
import { merge, tombstone } from '#src/store/cache/cache.ts';
import { compact } from '#src/store/log/compact.ts';
import { commentDraftKey, EMPTY_DRAFT, POST_DRAFT, saveDraft } from '#src/store/log/drafts.ts';
import { saveFlow } from '#src/store/log/flows.ts';
import { readForm, saveForm } from '#src/store/log/form-drafts.ts';
import { listDrafts } from '#src/store/log/list-drafts.ts';
import { append, replay } from '#src/store/log/log.ts';
import { newStore } from './support/store.ts';

const PLACE = { key: 'profile', title: 'Your profile', path: '/dashboard' };
const nickname = { text: 'Ada', shown: 'Anon', base: 'Anon' };
const location = { text: '', shown: 'Lima', base: 'Lima' };

test('a form’s draft keeps its id and each field’s base, until its last field is given up', async () => {
  const store = newStore();
  await saveForm(store, PLACE, { nickname });
  const { id } = await readForm(store, 'profile');
  await saveForm(store, PLACE, { location });
  await compact(store);
  await replay(store);
  expect(await readForm(store, 'profile')).toMatchObject({ id, fields: { nickname, location } });

  await saveForm(store, PLACE, { nickname: null });
  expect((await readForm(store, 'profile')).fields).toEqual({ location });
  expect(await lossesOf(store)).toBe('1 draft');
  await saveForm(store, PLACE, { location: null });
  expect(await listDrafts(store)).toEqual([]);
});

test('every draft that signing out counts is listed, and can be discarded', async () => {
  const store = newStore();
  await saveFlow(store, { kind: 'add', id: 'a', draft: { ...EMPTY_PROJECT, title: 'Rota' } });
  await saveFlow(store, { kind: 'submit', step: 'choosing', projectId: null, trackId: 1 });
  await saveDraft(store, POST_DRAFT, { ...EMPTY_DRAFT, title: 'Hello', content: 'World' });
  await saveDraft(store, commentDraftKey('gone'), { ...EMPTY_DRAFT, content: 'Well said' });
  await saveDraft(store, commentDraftKey('blank'), { ...EMPTY_DRAFT, content: ' ' });
  await merge(store, { viewer: store.viewer, entities: [tombstone('post', 'gone')] });
  await saveForm(store, PLACE, { nickname });

  const drafts = await listDrafts(store);
  expect(drafts.map(({ title, text, path }) => [title, text, path])).toEqual([
    ['Your profile', 'Ada', '/dashboard'],
    ['Comment on a deleted post', 'Well said', undefined],
    ['New post', 'Hello\nWorld', '/?open_post_modal=true#feed'],
    ['New project “Rota”', '', '/new-project/a'],
  ]);
  expect(await lossesOf(store)).toBe('4 drafts');
  for (const { ending } of drafts) await append(store, ending);
  expect(await lossesOf(store)).toBe('');
});
