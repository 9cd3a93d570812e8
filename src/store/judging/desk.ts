// A judge's projects and reviews on the device.
import type { Judging, Review, ReviewEdit } from '#domain/api/types.ts';
import { type ReviewStatus, scoreOf } from '#domain/scoring/reviews.ts';
import { hasStatus } from '#src/api/errors.ts';
import { merge, readEntities, readEntity } from '../cache/cache.ts';
import { SAVED_FOR_JUDGING } from '../cache/evict.ts';
import type { Resource } from '../cache/resources.ts';
import type { Store } from '../database/database.ts';
import type { Intent } from '../log/projections.ts';
import { reviewEntity, reviewId, reviewTarget, withEdit } from '../outbox/kinds/review.ts';
import { allIntents, enqueue, nextStamp } from '../outbox/outbox.ts';

type Dealt = Judging['assignments'][number];

export interface Assignment extends Dealt {
  score: number | null;
  /** Its changes that the server has not taken: those that wait, and those that it refused. */
  unsent: Intent[];
}

export interface Desk extends Judging {
  assignments: Assignment[];
}

/** The reply, with each review's id in its place: a review has a version, and is kept by itself. */
interface Listing extends Omit<Judging, 'assignments'> {
  assignments: (Omit<Dealt, 'review'> & { id: string })[];
}

const KEY = 'judging';

export const deskResource: Resource<Desk> = {
  key: KEY,
  async load(store, api) {
    const { data, viewer } = await api.call('GET /api/judging', {}).catch(async (error) => {
      if (hasStatus(error, 403)) await forgetDesk(store);
      throw error;
    });
    const assignments = data.assignments.map(({ review, ...rest }) => ({
      ...rest,
      id: reviewId(review),
    }));
    const value: Listing = { ...data, assignments };
    const reviews = data.assignments.map(({ review }) => reviewEntity(review));
    await merge(store, { viewer, entities: [{ kind: 'reply', id: KEY, value }, ...reviews] });
  },
  read: (store) => store.transaction('r', store.entities, store.outbox, () => readDesk(store)),
};

/** Unlike elsewhere, a refused change stays on screen: its judge must be able to read and resend it. */
async function readDesk(store: Store): Promise<Desk | undefined> {
  const listing = (await readEntity(store, 'reply', KEY))?.value as Listing | undefined;
  if (!listing) return undefined;
  const intents = await allIntents(store);
  const ids = listing.assignments.map(({ id }) => id);
  const saved = await readEntities(store, 'review', ids);
  const assignments = listing.assignments.flatMap(({ id, project, status }, at) => {
    let review = saved[at];
    if (!review) return [];
    const unsent: Intent[] = [];
    for (const intent of intents) {
      if (intent.change.kind !== 'review' || intent.change.id !== id) continue;
      review = withEdit(review, intent.change.edit);
      unsent.push(intent);
    }
    const score = scoreOf(review.marks, listing.criteria);
    return { project, review, score, unsent, status: statusOf(review, score, status) };
  });
  return { ...listing, assignments };
}

function statusOf(review: Review, score: number | null, told: ReviewStatus): ReviewStatus {
  if (told === 'conflict') return told;
  if (review.stepped_back) return 'stepped_back';
  if (score !== null) return 'scored';
  return told === 'taken_back' ? told : 'waiting';
}

/** What has not been sent stays in the outbox. */
function forgetDesk(store: Store): Promise<void> {
  return store.atomically(async () => {
    await store.entities.delete(['reply', KEY]);
    await store.entities.where('[kind+id]').between(['review', ''], ['review', '\uffff']).delete();
    await store.lists.delete(SAVED_FOR_JUDGING);
  });
}

/** `edit` holds one field, or one mark. */
export function editReview(
  store: Store,
  { project, review }: Dealt,
  edit: ReviewEdit,
  serverNow: number,
): Promise<void> {
  const id = reviewId(review);
  return store.atomically(async () => {
    const stamp = await nextStamp(store, reviewTarget(id, edit), review.stamp, serverNow);
    const label = project.title;
    await enqueue(store, { kind: 'review', id, projectId: project.id, edit, stamp, label });
  });
}
