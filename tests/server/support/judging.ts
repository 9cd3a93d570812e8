import { randomBytes, randomUUID } from 'node:crypto';
import { beforeEach } from 'vitest';
import { projects } from '#server/building/projects/tables.ts';
import { client } from './client.ts';
import { newOrganiser } from './console.ts';
import { IN_PROCESS_URL } from './in-process.ts';
import { useOwnApp } from './own-app.ts';
import { ok } from './projects.ts';

export const ADMIN = '/api/admin/judging';
export const ACCEPT = '/api/judging/link/accept';

type Caller = ReturnType<typeof client>;

/** Each test starts with an organiser and two criteria, whose ids are 1 and 2 and weights 3 and 1. */
export function useJudging() {
  const app = useOwnApp();
  const visitor = client(IN_PROCESS_URL, undefined, (request) => app.fetch(request));
  const act = (path: string, body: object = {}) =>
    ok(world.organiser.post(`${ADMIN}/${path}`, body));

  /** Opens a link on a device where nobody is signed in. */
  async function open(link: string) {
    const { token, user } = await ok(visitor.post(ACCEPT, { token: link }));
    return { ...client(IN_PROCESS_URL, token, app.fetch), token, user, id: user.id };
  }

  const world = {
    app,
    visitor,
    organiser: undefined as Awaited<ReturnType<typeof newOrganiser>>,
    act,
    open,
    async guest(name: string, more: object = {}) {
      const { id: seat, token: link } = await act('judges', { name, ...more });
      return { ...(await open(link)), seat, link };
    },
    /** Submitted projects, each of a new owner unless one is named. */
    async submit(count: number, more: Partial<typeof projects.$inferInsert> = {}) {
      const { id: ownerId } = await app.newUser();
      const rows = Array.from({ length: count }, () => ({
        ...{ ownerId, projectName: randomUUID(), title: 'Kiln', searchText: '', trackId: 1 },
        ...{
          wallet: `0x${randomBytes(20).toString('hex')}` as const,
          submittedAt: 1,
          createdAt: 1,
        },
        ...more,
      }));
      return app.db.insert(projects).values(rows).returning();
    },
    panel: () => world.organiser.read(ADMIN),
    ranking: async (query = '') => (await world.organiser.read(`${ADMIN}/ranking?${query}`)).data,
  };

  beforeEach(async () => {
    await app.reset();
    world.organiser = await newOrganiser(app);
    await act('criteria', { name: 'Execution', weight: 3 });
    await act('criteria', { name: 'Idea' });
  });
  return world;
}

export const review = (judge: Caller, projectId: number, body: object) =>
  judge.post(`/api/judging/projects/${projectId}/review`, body);

export const score = (judge: Caller, projectId: number, mark: number, more: object = {}) =>
  ok(review(judge, projectId, { marks: { 1: mark, 2: mark }, ...more }));

export async function dealtTo(judge: Caller, status = 'waiting'): Promise<number[]> {
  const { assignments } = await judge.read('/api/judging');
  return assignments.filter((one) => one.status === status).map(({ project }) => project.id);
}
