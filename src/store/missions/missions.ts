// How missions and programs are fetched and cached.
import type { Mission, MissionTask, Program } from '#domain/api/types.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import type { Api } from '#src/api/client.ts';
import { type Entity, merge, readEntity } from '../cache/cache.ts';
import { readAll, toPage } from '../cache/list-sources.ts';
import type { ListSource } from '../cache/lists.ts';
import type { Store } from '../database/database.ts';

export type Side = 'builder' | 'community';

function missionEntity(value: Mission): Entity {
  return { kind: 'mission', id: value.id, value };
}

export function missionList(
  side: Side,
  query: { contest_name: string; project_id?: number },
): ListSource<Mission> {
  return {
    key: `missions:${side}:${query.project_id}`,
    pageSize: PAGE_SIZE,
    async fetchPage(api, cursor) {
      const reply = await api.call(`GET /api/missions/${side}`, {
        query: { ...query, page_size: PAGE_SIZE, cursor },
      });
      return toPage(reply, (mission) => [missionEntity(mission)]);
    },
    readRows: (store, ids) => readAll(store, 'mission', ids),
  };
}

export async function refreshTask(
  store: Store,
  api: Api,
  missionId: string,
  id: string,
): Promise<MissionTask> {
  const { data, viewer } = await api.call('GET /api/missions/tasks/{id}', { params: { id } });
  await store.atomically(async () => {
    const mission = (await readEntity(store, 'mission', missionId))?.value;
    if (!mission) return;
    const tasks = mission.tasks.map((task) => (task.id === id ? data : task));
    await merge(store, { viewer, entities: [missionEntity({ ...mission, tasks })] });
  });
  return data;
}

export async function claimMission(store: Store, api: Api, id: string): Promise<Mission> {
  const request = { params: { id } };
  const { data, viewer } = await api.call('POST /api/missions/{id}/claim', request);
  await merge(store, { viewer, entities: [missionEntity(data)] });
  return data;
}

export function programList(name: string): ListSource<Program> {
  return {
    key: 'programs',
    pageSize: PAGE_SIZE,
    async fetchPage(api, cursor) {
      const query = { name, order_by: 'next', page_size: PAGE_SIZE, cursor } as const;
      return toPage(await api.call('GET /api/programs', { query }), (value) => [
        { kind: 'program', id: String(value.id), value },
      ]);
    },
    readRows: (store, ids) => readAll(store, 'program', ids),
  };
}
