// How projects are fetched and cached.
import type { Project, ReplyOf, StakeRow } from '#domain/api/types.ts';
import { MAX_PROJECTS_PER_USER } from '#domain/building/project.ts';
import type { SubmissionOrder } from '#domain/building/submission-order.ts';
import { MAX_PAGE_SIZE, PAGE_SIZE } from '#domain/limits.ts';
import type { Reply } from '#src/api/client.ts';
import { hasStatus } from '#src/api/errors.ts';
import { type Entity, merge, readEveryEntity, tombstone } from '../cache/cache.ts';
import { readAll, toPage } from '../cache/list-sources.ts';
import { type ListSource, loadList, readList } from '../cache/lists.ts';
import type { Resource } from '../cache/resources.ts';
import type { Store } from '../database/database.ts';

function projectEntity(value: Project): Entity {
  return { kind: 'project', id: String(value.id), version: value.version, value };
}

export async function saveProject(store: Store, reply: Reply<Project>): Promise<Project> {
  await merge(store, { viewer: reply.viewer, entities: [projectEntity(reply.data)] });
  return reply.data;
}

export function forgetProject(store: Store, id: number): Promise<void> {
  return merge(store, { viewer: store.viewer, entities: [tombstone('project', String(id))] });
}

export async function savedProjects(store: Store): Promise<Project[]> {
  return (await readEveryEntity(store, 'project')).filter((project) => project !== null);
}

function listOf(
  key: unknown[],
  pageSize: number,
  ask: (
    ...page: Parameters<ListSource<Project>['fetchPage']>
  ) => Promise<Reply<ReplyOf<'GET /api/projects'>>>,
): ListSource<Project> {
  return {
    key: JSON.stringify([...key, pageSize]),
    pageSize,
    fetchPage: async (...page) => toPage(await ask(...page), (row) => [projectEntity(row)]),
    readRows: (store, ids) => readAll(store, 'project', ids),
  };
}

export function projectList(filter: { search?: string; username?: string }): ListSource<Project> {
  return listOf(['projects', filter], PAGE_SIZE, (api, cursor) =>
    api.call('GET /api/projects', { query: { ...filter, page_size: PAGE_SIZE, cursor } }),
  );
}

export function ownProjects(page_size = MAX_PAGE_SIZE): Resource<Project[]> {
  return whole(
    listOf(['own projects'], page_size, (api, cursor) =>
      api.call('GET /api/my-projects', { query: { page_size, customized: true, cursor } }),
    ),
  );
}

/** Those that the viewer is a teammate of, or is invited to. */
export function teamProjects(): Resource<Project[]> {
  return whole(
    listOf(['team projects'], MAX_PAGE_SIZE, (api, cursor) =>
      api.call('GET /api/my-teams', { query: { page_size: MAX_PAGE_SIZE, cursor } }),
    ),
  );
}

/** As many as a person can own, however many pages they take. */
function whole(list: ListSource<Project>): Resource<Project[]> {
  const depth = MAX_PROJECTS_PER_USER;
  return {
    key: list.key,
    load: (store, api) => loadList(store, api, list, { depth, restart: true }),
    read: async (store) => (await readList(store, list, depth))?.rows,
  };
}

export interface SubmissionQuery {
  order: SubmissionOrder;
  search: string;
  trackId: number | undefined;
}

export function submissionList(
  contest_id: number,
  { order: order_by, search, trackId: track_id }: SubmissionQuery,
): ListSource<Project> {
  const query = { contest_id, order_by, search, track_id };
  return listOf(['submissions', order_by, search, track_id], PAGE_SIZE, (api, cursor, page_size) =>
    api.call('GET /api/submissions', { query: { ...query, page_size, cursor } }),
  );
}

export function randomSubmissions(contest_id: number, limit: number): ListSource<Project> {
  return listOf(['random submissions'], limit, async (api) => {
    const query = { contest_id, limit };
    const { data, viewer } = await api.call('GET /api/submissions/random', { query });
    const page = { total: data.data.length, current_page: 1, num_pages: 1, next_cursor: null };
    return { viewer, data: { ...data, ...page } };
  });
}

export function projectBackers(id: number): ListSource<StakeRow> {
  const key = `backers of ${id}`;
  return {
    key,
    pageSize: PAGE_SIZE,
    async fetchPage(api, cursor) {
      const reply = await api.call('GET /api/staking/projects/{id}/backers', {
        params: { id },
        query: { page_size: PAGE_SIZE, cursor },
      });
      return toPage(reply, (row) => [{ kind: 'stake', id: `${key}:${row.address}`, value: row }]);
    },
    readRows: (store, ids) => readAll(store, 'stake', ids),
  };
}

export function projectResource(project_name: string): Resource<Project> {
  const name = project_name.normalize().toLowerCase();
  // A deleted project's name can be taken again, by one with a higher id.
  const read = async (store: Store): Promise<Project | undefined> =>
    (await savedProjects(store))
      .filter((project) => project.project_name === name)
      .sort((a, b) => b.id - a.id)[0];
  return {
    key: `project:${name}`,
    read,
    async load(store, api) {
      try {
        const params = { project_name };
        await saveProject(store, await api.call('GET /api/projects/{project_name}', { params }));
      } catch (error) {
        const gone = hasStatus(error, 404) && (await read(store));
        if (gone) await store.entities.delete(['project', String(gone.id)]);
        throw error;
      }
    },
  };
}
