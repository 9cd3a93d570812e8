import type { Db } from '#server/platform/db/database.ts';
import { publications } from './tables.ts';

/** Until then, only organisers may learn who won. Publishing holds the `console` lock. */
export async function areWinnersPublished(db: Db): Promise<boolean> {
  return (await db.$count(publications)) > 0;
}
