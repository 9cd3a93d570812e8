import { and, desc, eq, inArray, not } from 'drizzle-orm';
import type { Contest, ReplyOf } from '#domain/api/types.ts';
import { readCards } from '#server/people/profiles/cards.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { builders } from '../builders/tables.ts';
import { isClosed, isSubmitted, projects } from '../projects/tables.ts';

const BUILDERS_SHOWN = 12;

/** A track's leading builders, for an organiser to show on another site. */
export async function readBuildersMatrix(
  services: Services,
  { id, name, title }: Contest['tracks'][number],
  viewer: Viewer | undefined,
): Promise<ReplyOf<'GET /api/campaign/promo/builders-matrixes/{name}/'>> {
  const { db } = services;
  const entrants = db
    .select({ id: projects.ownerId })
    .from(projects)
    .where(and(eq(projects.trackId, id), isSubmitted, not(isClosed)));
  const leading = await db
    .select({ userId: builders.userId })
    .from(builders)
    .where(and(inArray(builders.userId, entrants), not(builders.banned)))
    .orderBy(desc(builders.buildIndex), builders.id)
    .limit(BUILDERS_SHOWN);
  const ids = leading.map(({ userId }) => userId);
  const cards = await readCards(services, ids, { viewer });
  return { name, title, builders: ids.flatMap((userId) => cards.get(userId) ?? []) };
}
