import type { Project } from '#domain/api/types.ts';
import { listedNames } from '#domain/building/team.ts';
import { clashIn } from '#src/api/clash.ts';
import type { Api } from '#src/api/client.ts';
import type { Store } from '../database/database.ts';
import { endFlow } from '../log/flows.ts';
import { saveProject } from './projects.ts';

/** One name more or less means the same whatever else has changed, so a clash only has it sent again. */
export async function changeTeam(
  store: Store,
  api: Api,
  project: Project,
  change: (names: string[]) => string[],
): Promise<void> {
  const own = api.heldTo(store.viewer);
  function send(from: Project) {
    const names = listedNames(from);
    const body = { teammates: change(names), base: { teammates: names } };
    return own.call('PATCH /api/my-projects/{id}', { params: { id: from.id }, body });
  }
  const reply = await send(project).catch((error) => {
    const clash = clashIn<Project>(error);
    if (!clash) throw error;
    return send(clash.current);
  });
  await saveProject(store, reply);
}

export async function answerInvitation(
  store: Store,
  api: Api,
  id: number,
  accepted: boolean,
): Promise<Project> {
  const request = { params: { id }, body: { accepted } };
  return saveProject(store, await api.call('POST /api/my-teams/{id}/answer', request));
}

export async function leaveTeam(store: Store, api: Api, id: number): Promise<void> {
  await saveProject(store, await api.call('DELETE /api/my-teams/{id}', { params: { id } }));
  await endFlow(store, { kind: 'edit', id });
}

export async function handOver(store: Store, api: Api, id: number, user_id: string): Promise<void> {
  const request = { params: { id }, body: { user_id } };
  await saveProject(store, await api.call('POST /api/my-projects/{id}/owner', request));
}
