// What organisers see of the awards.

import { createHash } from 'node:crypto';
import { eq, inArray } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { projects } from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { type Entrant, readPeople, readProjects } from './candidates.ts';
import { termsOf } from './define.ts';
import { readPublishedAt } from './published.ts';
import { planShares } from './split.ts';
import { type AwardRow, awardShares, awards } from './tables.ts';

type Listed = ReplyOf<'GET /api/admin/awards'>['data'][number];
type Winner = NonNullable<Listed['winner']>;

export function nameOf({ id, name, slug }: Entrant): string {
  return typeof id === 'number' ? name : `@${slug}`;
}

export async function readWinner(db: Db, award: AwardRow): Promise<Winner | null> {
  const { kind, projectId, userId } = award;
  if (!kind) return null;
  const [found] = await (userId
    ? readPeople(db, eq(users.id, userId))
    : readProjects(db, eq(projects.id, projectId ?? 0)));
  return found ? { kind, id: found.id, name: nameOf(found), status: found.status } : null;
}

export function requireCompeting(award: string, winner: Pick<Winner, 'name' | 'status'>): void {
  const { name, status } = winner;
  if (status === 'competing') return;
  throw new ApiError(400, { code: 'winner_not_competing', name: award, winner: name, status });
}

export function readAwardRows(db: Db): Promise<AwardRow[]> {
  return db.select().from(awards).orderBy(awards.id);
}

export function digestOf(rows: AwardRow[]): string {
  return createHash('sha256').update(JSON.stringify(rows)).digest('hex');
}

async function describeShares(
  db: Db,
  award: AwardRow,
  isPublished: boolean,
): Promise<Listed['shares']> {
  if (!award.kind) return [];
  const shares = await (isPublished
    ? db.select().from(awardShares).where(eq(awardShares.awardId, award.id)).orderBy(awardShares.id)
    : planShares(db, award));
  const ids = shares.map(({ userId }) => userId);
  const people = await readPeople(db, inArray(users.id, ids));
  return shares.flatMap(({ userId, amount }) =>
    people
      .filter(({ id }) => id === userId)
      .map(({ slug, status }) => ({
        user_id: userId,
        username: slug,
        amount: `${amount}`,
        status,
      })),
  );
}

export async function readAwards(db: Db): Promise<ReplyOf<'GET /api/admin/awards'>> {
  const rows = await readAwardRows(db);
  const published_at = await readPublishedAt(db);
  const data: Listed[] = [];
  for (const award of rows) {
    data.push({
      id: award.id,
      ...termsOf(award),
      winner: await readWinner(db, award),
      shares: await describeShares(db, award, !!published_at),
    });
  }
  return { published_at, digest: digestOf(rows), data };
}
