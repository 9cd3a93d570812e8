import type { Author } from '#domain/api/types.ts';
import { ACHIEVEMENTS_SHOWN } from '#domain/limits.ts';
import type { Db } from '#server/platform/db/database.ts';
import { readAchievements } from './achievements.ts';

type AuthorRow = Omit<Author, 'achievements'>;

/** Reads the achievements of these rows' authors at once; the result completes any of them. */
export async function readAuthors(
  db: Db,
  rows: { author: AuthorRow }[],
): Promise<(author: AuthorRow) => Author> {
  const earned = await readAchievements(db, [...new Set(rows.map(({ author }) => author.id))]);
  return (author) => ({
    ...author,
    achievements: earned.get(author.id)?.slice(0, ACHIEVEMENTS_SHOWN) ?? [],
  });
}
