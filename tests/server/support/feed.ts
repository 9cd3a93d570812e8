import { afterAll, beforeAll, expect } from 'vitest';
import { client } from './client.ts';
import { IN_PROCESS_URL, type InProcess, startInProcess } from './in-process.ts';

export type Member = Awaited<ReturnType<ReturnType<typeof useFeed>['join']>>;
type Reply = Awaited<ReturnType<Member['send']>>;

/** An empty feed for this file alone, on a clock that stands still until it is moved. */
export function useFeed() {
  let time = Date.UTC(2030, 0, 1);
  const clock = {
    now: () => time,
    advance(ms: number) {
      time += ms;
    },
  };
  let app: InProcess;
  beforeAll(async () => {
    app = await startInProcess({ clock });
  });
  afterAll(() => app.close());

  return {
    clock,
    get app() {
      return app;
    },
    visitor: client(IN_PROCESS_URL, undefined, (request) => app.fetch(request)),
    /** A new signed-in user. */
    async join() {
      const { id, login } = await app.newUser();
      const api = client(IN_PROCESS_URL, await login(), app.fetch);

      async function write(path: string, body: object) {
        const reply = await api.post(path, body);
        expect(reply.status, JSON.stringify(reply.body)).toBe(200);
        return reply.body;
      }

      return {
        ...api,
        id,
        publish: (draft: object = { content: 'Hello' }) => write('/api/posts', draft),
        comment: (postId: string, draft: object = { content: 'Nice' }) =>
          write(`/api/posts/${postId}/comments`, draft),
        upload: (file: Uint8Array, id = '') =>
          api.send('POST', `/api/uploads?id=${id}`, { raw: new Uint8Array(file) }),
      };
    },
  };
}

/** A reply's status, followed by the fields that it blames. */
export const refusal = ({ status, body }: Reply) => [status, ...Object.keys(body.fields ?? {})];

export const idsOf = (page: { data: { id: string }[] }) => page.data.map(({ id }) => id);
