import type {
  AuthUser,
  Comment,
  Contest,
  FaucetHistory,
  FollowState,
  HistoryEntry,
  LeaderboardRow,
  LikeState,
  Mission,
  Post,
  ProfileSummary,
  Program,
  Project,
  ReplyOf,
  Review,
  StakeRow,
  UserCard,
} from '#domain/api/types.ts';
import type { Saved, Store } from '../database/database.ts';

export interface Entities {
  contest: Contest;
  me: AuthUser;
  card: UserCard;
  follow: FollowState;
  profile: ProfileSummary;
  faucet: FaucetHistory;
  faucetConfig: ReplyOf<'GET /api/faucet/config'>;
  onboarding: ReplyOf<'GET /api/onboarding/status'>;
  stake: StakeRow;
  history: HistoryEntry;
  /** Null is a tombstone. */
  post: Post | null;
  comment: Comment | null;
  like: LikeState;
  memberLike: ReplyOf<'GET /api/event/events/{event}/users/{user}/liked/'>;
  topics: ReplyOf<'GET /api/topics'>;
  project: Project | null;
  projectStake: ReplyOf<'GET /api/staking/projects'>['data'][number];
  placing: LeaderboardRow;
  mission: Mission;
  program: Program;
  review: Review;
  inbox: ReplyOf<'GET /api/notifications'>;
  /** The id up to which notifications were read here, until `inbox` says so itself. */
  readMark: number;
  /** The `erasure_version` up to which this store holds nothing that was deleted or hidden. */
  erasures: number;
  /** A whole reply, by its request. */
  reply: unknown;
}

export type Kind = keyof Entities;

/** The id of an entity that a store holds only one of. */
export const ONLY = 'only';

/** Without a version, the latest reply wins. */
export type Entity = {
  [K in Kind]: { kind: K; id: string; value: Entities[K]; version?: number };
}[Kind];

/** Unless it is given one, it outranks every version, so no late page brings the thing back. */
export function tombstone(
  kind: 'post' | 'comment' | 'project',
  id: string,
  version = Number.MAX_SAFE_INTEGER,
): Entity {
  return { kind, id, value: null, version };
}

export interface Batch {
  viewer: string | null;
  entities: Entity[];
}

/** Takes in pages and acknowledgements alike, but no lower version and nothing of another viewer. */
export async function merge(store: Store, { viewer, entities }: Batch): Promise<void> {
  if (viewer !== store.viewer) return;
  await store.atomically(async () => {
    await forgetOtherContest(store, entities);
    const savedAt = store.now();
    // Ascending, so that the newest of two copies in one batch is written last.
    const rows = entities
      .map((entity) => ({ ...entity, version: entity.version ?? 0, savedAt }))
      .sort((a, b) => a.version - b.version);
    const held = await store.entities.bulkGet(rows.map(({ kind, id }) => [kind, id]));
    await store.entities.bulkPut(rows.filter((row, at) => row.version >= (held[at]?.version ?? 0)));
  });
}

/** A reset demo, or a new contest at the same address, starts its versions and blocks again. */
async function forgetOtherContest(store: Store, entities: Entity[]): Promise<void> {
  const next = entities.find((entity) => entity.kind === 'contest')?.value;
  const held = next && (await readEntity(store, 'contest', ONLY))?.value;
  if (!next || held?.user_directory_uuid === next.user_directory_uuid) return;
  if (held)
    await Promise.all([store.entities.clear(), store.lists.clear(), store.chainReads.clear()]);
  // A cache that starts now has no use for the erasures so far.
  const value = next.erasure_version;
  await store.entities.put({ kind: 'erasures', id: ONLY, value, version: 0, savedAt: store.now() });
}

export async function readEntity<K extends Kind>(
  store: Store,
  kind: K,
  id: string,
): Promise<Saved<Entities[K]> | undefined> {
  return (await store.entities.get([kind, id])) as Saved<Entities[K]> | undefined;
}

export async function readEntities<K extends Kind>(
  store: Store,
  kind: K,
  ids: string[],
): Promise<(Entities[K] | undefined)[]> {
  const rows = await store.entities.bulkGet(ids.map((id) => [kind, id]));
  return rows.map((row) => row?.value as Entities[K] | undefined);
}

export async function readEveryEntity<K extends Kind>(
  store: Store,
  kind: K,
): Promise<Entities[K][]> {
  const rows = await store.entities
    .where('[kind+id]')
    .between([kind, ''], [kind, '\uffff'])
    .toArray();
  return rows.map(({ value }) => value as Entities[K]);
}
