import { createApi } from '#src/api/client.ts';
import { drain } from '#src/store/outbox/drain.ts';
import { newStore } from '#tests/page/support/store.ts';
import type { User } from '#tests/server/support/users.ts';

/** What the network does to a request. `deliver` passes it to the real server. */
export type Fault = (deliver: () => Promise<Response>, url: string) => Promise<Response>;

export const noFault: Fault = (deliver) => deliver();
export const offline: Fault = () => Promise.reject(new TypeError('Failed to fetch'));
export const loseReply: Fault = (deliver, url) => deliver().then(() => offline(deliver, url));
export const answer =
  (status: number): Fault =>
  async () =>
    Response.json({ detail: [`Status ${status}`] }, { status });

/** The page's real store and client, on a device of its own. */
export function deviceOf(user: User) {
  const store = newStore(user.id);
  const api = (fault = noFault, token = user.token) =>
    createApi({
      origin: user.url,
      viewer: () => user.id,
      fetch(url, init) {
        const headers = { ...init.headers, Authorization: `Bearer ${token}` };
        return fault(() => fetch(url, { ...init, headers }), url);
      },
    });
  return { store, api, drain: (fault?: Fault, token?: string) => drain(store, api(fault, token)) };
}
