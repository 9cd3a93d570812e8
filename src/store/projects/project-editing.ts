import type { Project } from '#domain/api/types.ts';
import { type CreateProgress, type FlowOf, imagesOf } from '#domain/building/journey.ts';
import { contentOf, firstDraft } from '#domain/building/project-draft.ts';
import { changesOf } from '#domain/building/project-edit.ts';
import { clashIn } from '#src/api/clash.ts';
import type { Api } from '#src/api/client.ts';
import { randomId, type Store } from '../database/database.ts';
import { endFlow, readFlow, saveFlow } from '../log/flows.ts';
import { upload } from '../outbox/upload.ts';
import { forgetProject, saveProject } from './projects.ts';

export type Editing = FlowOf<'add' | 'edit'>;

/** Hands what New Project gathered to the editor in one step. Returns the draft's id. */
export async function startDraft(store: Store, gathered: CreateProgress): Promise<string> {
  const id = randomId();
  await store.atomically(async () => {
    await saveFlow(store, { kind: 'add', id, draft: firstDraft(gathered) });
    await endFlow(store, { kind: 'create' });
  });
  return id;
}

/**
 * Safe to repeat after any failure: the images and the project all have ids made here. `kept` are
 * the contracts that the draft leaves out because the project cannot give them up.
 */
export async function publishDraft(
  store: Store,
  api: Api,
  editing: Editing,
  kept: string[] = [],
): Promise<Project> {
  const own = api.heldTo(store.viewer);
  const body = changesOf(editing, kept);
  const { title } = contentOf(editing.draft);
  for (const { id, url } of imagesOf(editing.draft)) if (!url) await upload(store, own, id, {});
  const reply = await (editing.kind === 'add'
    ? own.call('POST /api/my-projects', { body: { ...body, title, client_id: editing.id } })
    : own.call('PATCH /api/my-projects/{id}', { body, params: { id: editing.id } })
  ).catch(async (error) => {
    // The editor follows the cached project, which the clash shows to be out of date.
    const clash = clashIn<Project>(error);
    if (clash) await saveProject(store, { viewer: store.viewer, data: clash.current });
    throw error;
  });

  return store.atomically(async () => {
    const project = await saveProject(store, reply);
    await endFlow(store, editing);
    const waiting = editing.kind === 'add' && (await readFlow(store, { kind: 'submit' }));
    if (waiting && waiting.step !== 'submitting') {
      await saveFlow(store, { ...waiting, step: 'choosing', projectId: project.id });
    }
    return project;
  });
}

export async function deleteProject(store: Store, api: Api, id: number): Promise<void> {
  await api.call('DELETE /api/my-projects/{id}', { params: { id } });
  await forgetProject(store, id);
  await endFlow(store, { kind: 'edit', id });
}
