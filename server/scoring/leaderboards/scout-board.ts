import { and, between, eq, inArray, max, sql } from 'drizzle-orm';
import type { BoardPeriod } from '#domain/api/types.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { isListed } from '#server/people/profiles/find-user.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { readStatus } from '../results/status.ts';
import { scoutBoards, scoutPlaces } from '../scouts/tables.ts';
import { type Board, movementOf, type Placing } from './board.ts';

function toPlacing({
  account,
  rank,
  rankBefore,
  hundredths,
}: typeof scoutPlaces.$inferSelect): Placing {
  const movement = movementOf(rank, rankBefore);
  return {
    address: account,
    status: 'competing',
    rank,
    score: hundredths / 100,
    movement,
    would_rank: null,
  };
}

/** As it was last numbered. A ban, a deletion and one's own status show without waiting for that. */
export async function readScoutBoard(db: Db, period: BoardPeriod): Promise<Board> {
  const isOnBoard = eq(scoutPlaces.period, period);
  const length = db
    .select({ last: max(scoutPlaces.place) })
    .from(scoutPlaces)
    .where(isOnBoard);
  const [board] = await db
    .select({ weekStart: scoutBoards.weekStart, total: sql<number | null>`(${length})` })
    .from(scoutBoards)
    .where(eq(scoutBoards.period, period));
  const rows = () =>
    db
      .select({ row: scoutPlaces, userId: users.id })
      .from(scoutPlaces)
      .innerJoin(users, eq(users.address, scoutPlaces.account));
  return {
    weekStart: board?.weekStart ?? null,
    total: board?.total ?? 0,
    async between(from, to) {
      const found = await rows()
        .where(and(isOnBoard, between(scoutPlaces.place, from + 1, to), isListed))
        .orderBy(scoutPlaces.place);
      return found.map(({ row }) => toPlacing(row));
    },
    async find(addresses) {
      const found = await rows().where(and(isOnBoard, inArray(scoutPlaces.account, addresses)));
      return Promise.all(
        found.map(async ({ row, userId }) => {
          const status = await readStatus(db, userId);
          const hasGithub =
            (await db.$count(githubAccounts, eq(githubAccounts.userId, userId))) > 0;
          if (status === 'competing' && hasGithub) return toPlacing(row);
          const would_rank = status === 'competing' ? row.rank : null;
          return { ...toPlacing(row), status, rank: null, movement: null, would_rank };
        }),
      );
    },
  };
}
