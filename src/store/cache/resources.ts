// The single things that screens ask the server for, and where each is cached.
import type { InputOf, ProfileSummary, ReplyOf, Route, UserCard } from '#domain/api/types.ts';
import type { Api, Reply } from '#src/api/client.ts';
import { hasStatus } from '#src/api/errors.ts';
import type { Store } from '../database/database.ts';
import { followEntity } from '../outbox/kinds/follow.ts';
import { memberLikeEntity } from '../outbox/kinds/like-member.ts';
import { type Shown, withFollows } from '../people/follows.ts';
import { likesOf, withMemberLike } from '../people/member-likes.ts';
import {
  type Entities,
  type Entity,
  type Kind,
  merge,
  ONLY,
  readEntity,
  readEveryEntity,
} from './cache.ts';

export interface Resource<Value> {
  key: string;
  load(store: Store, api: Api): Promise<void>;
  read(store: Store): Promise<Value | undefined>;
}

interface SingleResource<Value> extends Resource<Value> {
  save(store: Store, reply: Reply<Value>): Promise<void>;
}

function single<K extends Kind>(
  kind: K,
  ask: (api: Api) => Promise<Reply<Entities[K]>>,
): SingleResource<Entities[K]> {
  const save = (store: Store, { data, viewer }: Reply<Entities[K]>): Promise<void> =>
    merge(store, { viewer, entities: [{ kind, id: ONLY, value: data } as Entity] });
  return {
    key: kind,
    save,
    load: async (store, api) => save(store, await ask(api)),
    read: async (store) => (await readEntity(store, kind, ONLY))?.value,
  };
}

export const contestResource = single('contest', (api) =>
  api.call('GET /api/contests/current', {}),
);

export const faucetResource = single('faucet', (api) => api.call('GET /api/faucet/history', {}));

export const faucetConfigResource = single('faucetConfig', (api) =>
  api.call('GET /api/faucet/config', {}),
);

export const onboardingResource = single('onboarding', (api) =>
  api.call('GET /api/onboarding/status', { query: { chain: 'bnb' } }),
);

export const topicsResource = single('topics', (api) => api.call('GET /api/topics', {}));

/** Any reply that is cached whole, as no other screen shows a part of it. */
export function replyTo<R extends Extract<Route, `GET ${string}`>>(
  route: R,
  input: InputOf<R>,
): Resource<ReplyOf<R>> {
  const id = `${route} ${JSON.stringify(input)}`;
  return {
    key: id,
    async load(store, api) {
      const { data: value, viewer } = await api.call(route, input as InputOf<R> & object);
      await merge(store, { viewer, entities: [{ kind: 'reply', id, value }] });
    },
    read: async (store) => (await readEntity(store, 'reply', id))?.value as ReplyOf<R> | undefined,
  };
}

/** A builder's card stands in for a profile that was never opened. */
export type Profile = Shown<UserCard & Partial<ProfileSummary>>;

export function profileResource(username: string): Resource<Profile> {
  const id = username.toLowerCase();
  const cardIn = async (store: Store): Promise<UserCard | undefined> =>
    (await readEveryEntity(store, 'card')).find((card) => card.username.toLowerCase() === id);

  async function forget(store: Store): Promise<void> {
    const card = await cardIn(store);
    await store.entities.bulkDelete([
      ['profile', id],
      ['card', card?.user_id ?? ''],
    ]);
  }

  return {
    key: `profile:${id}`,
    async load(store, api) {
      const isOwn = (await readEntity(store, 'me', ONLY))?.value.username === id;
      const { data, viewer } = await (isOwn
        ? api.call('GET /api/profile/home/profile/summary/', {})
        : api.call('GET /api/profile/users/{id}/profile/summary/', { params: { id } })
      ).catch(async (error: unknown) => {
        if (hasStatus(error, 404)) await forget(store);
        throw error;
      });
      const entities = [followEntity(data), memberLikeEntity(data.user_id, likesOf(data))];
      // An earlier username leads on to the present one.
      for (const name of new Set([id, data.username])) {
        // A username can pass to someone else, whose versions say nothing of the last holder's.
        const held = await readEntity(store, 'profile', name);
        if (held && held.value.user_id !== data.user_id)
          await store.entities.delete(['profile', name]);
        entities.push({ kind: 'profile', id: name, version: data.version, value: data });
      }
      await merge(store, { viewer, entities });
    },
    async read(store) {
      const saved = (await readEntity(store, 'profile', id))?.value ?? (await cardIn(store));
      return saved && (await withFollows(store, [await withMemberLike(store, saved)]))[0];
    },
  };
}
