import { createApi } from '#src/api/client.ts';
import type { Store } from '#src/store/database/database.ts';
import { drain } from '#src/store/outbox/drain.ts';
import { useFeed } from '#tests/server/support/feed.ts';
import { IN_PROCESS_URL } from '#tests/server/support/in-process.ts';
import { noFault } from './device.ts';

/** An empty server for this file alone, and the page's client for each user who joins it. */
export function useServer() {
  const feed = useFeed();
  return {
    feed,
    read: feed.visitor.read,
    async join() {
      const { id, login } = await feed.app.newUser();
      const Authorization = `Bearer ${await login()}`;
      const api = (fault = noFault) =>
        createApi({
          origin: IN_PROCESS_URL,
          fetch(url, init) {
            const headers = { ...init.headers, Authorization };
            return fault(() => feed.app.fetch(new Request(url, { ...init, headers })), url);
          },
        });
      return { id, api, drain: (store: Store, fault = noFault) => drain(store, api(fault)) };
    },
  };
}
