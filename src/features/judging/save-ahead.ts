import type { ReplyOf } from '#domain/api/types.ts';
import { JUDGING_IMAGES } from '#domain/scoring/reviews.ts';
import { HOUR } from '#domain/time.ts';
import { historyOf, weekOf } from '#src/actions/contest/build-index/subject.ts';
import type { Api } from '#src/api/client.ts';
import { readEntity } from '#src/store/cache/cache.ts';
import { SAVED_FOR_JUDGING } from '#src/store/cache/evict.ts';
import { type Resource, replyTo } from '#src/store/cache/resources.ts';
import type { Store } from '#src/store/database/database.ts';
import { type Assignment, type Desk, deskResource } from '#src/store/judging/desk.ts';
import { reviewId } from '#src/store/outbox/kinds/review.ts';

type Judged = ReplyOf<'GET /api/judging/projects/{id}'>;

export const judgedResource = (id: number): Resource<Judged> =>
  replyTo('GET /api/judging/projects/{id}', { params: { id } });

/** Theirs to score, or scored. */
export const isOwed = ({ status }: Assignment): boolean =>
  status === 'waiting' || status === 'scored';

/**
 * Fetches all that each project's screen shows, and keeps the cache from forgetting it. It skips
 * what is fresh, so a run that was cut short goes on where it stopped.
 */
export async function saveAhead(store: Store, api: Api, desk: Desk): Promise<void> {
  const kept = [deskResource.key, ...desk.assignments.map(({ review }) => reviewId(review))];
  const images = new Set<string>();
  const owed = desk.assignments.filter(isOwed);

  async function save<Value>(resource: Resource<Value>, isOld = false): Promise<Value | undefined> {
    const savedAt = (await readEntity(store, 'reply', resource.key))?.savedAt ?? 0;
    if (isOld || savedAt < store.now() - HOUR) await resource.load(store, api);
    kept.push(resource.key);
    return resource.read(store);
  }

  /** `confirmed` of `total` projects are whole on the device. */
  async function note(confirmed: number, ids: string[]): Promise<void> {
    const list = { key: SAVED_FOR_JUDGING, ids: [...new Set(ids)], nextCursor: null };
    await store.lists.put({ ...list, confirmed, total: owed.length, savedAt: store.now() });
  }

  const before = await store.lists.get(SAVED_FOR_JUDGING);
  for (const [at, { project: dealt }] of owed.entries()) {
    const [resource, subject] = [
      judgedResource(dealt.id),
      { of: 'projects', id: dealt.id } as const,
    ];
    const isOld = (await resource.read(store))?.project.version !== dealt.version;
    if (isOld) await note(at, [...kept, ...(before?.ids ?? [])]);
    const { screenshots = [] } = (await save(resource, isOld))?.project ?? {};
    for (const { week_start } of (await save(historyOf(subject)))?.weeks ?? []) {
      await save(weekOf(subject, week_start));
    }
    for (const url of [dealt.cover_image_url, ...screenshots.map((one) => one.url)]) {
      images.add(await saveImage(url));
    }
  }
  await note(owed.length, kept);
  await dropImagesBut(images);
}

/** A page that is not served securely has neither these caches nor a worker to read them. */
const openImages = async (): Promise<Cache | undefined> => globalThis.caches?.open(JUDGING_IMAGES);

async function saveImage(path: string): Promise<string> {
  const { href } = new URL(path, location.origin);
  const cache = await openImages();
  if (cache && !(await cache.match(href, { ignoreVary: true }))) await cache.add(href);
  return href;
}

async function dropImagesBut(wanted: Set<string>): Promise<void> {
  const cache = await openImages();
  for (const request of (await cache?.keys()) ?? []) {
    if (!wanted.has(request.url)) await cache?.delete(request);
  }
}
