import { and } from 'drizzle-orm';
import { type Address, getAddress } from 'viem';
import type { BoardName, BoardPeriod, Leaderboard } from '#domain/api/types.ts';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { scoutWeeksAt } from '#domain/scout-score.ts';
import { dateOf } from '#domain/time.ts';
import { isSubmitted, projects } from '#server/building/projects/tables.ts';
import { hasOnTeam } from '#server/building/projects/team.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { numberedPage, type PageQuery } from '#server/platform/http/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { readNames } from '../results/names.ts';
import { readPlaces } from '../results/places.ts';
import { readSettledAt } from '../results/settlement.ts';
import type { Board, Placing } from './board.ts';
import { readScoutBoard } from './scout-board.ts';
import { boardOf } from './standings-board.ts';

/** Results that were settled without a sheet of scouts leave theirs to follow the scores. */
export async function readBoard(
  services: Services,
  name: BoardName,
  period: BoardPeriod,
  time = services.clock.now(),
): Promise<Board & { isSettled: boolean }> {
  const { db } = services;
  const isSettled = !!(await readSettledAt(db));
  const isScouts = name === 'scouts';
  const entries = (isSettled || !isScouts) && (await readPlaces(services)).entries[name];
  if (!entries) return { ...(await readScoutBoard(db, period)), isSettled: false };

  const { startedAt, endedAt } = await readContestRow(db);
  const [from, to] = [startedAt.getTime(), endedAt.getTime()];
  const weekStart = isScouts
    ? (scoutWeeksAt(time, { from, to }).at(-1) ?? null)
    : weekStartOf(Math.max(from, Math.min(time, to - 1)));
  return { ...boardOf(entries, { period, weekStart, listsIdle: !isScouts }), isSettled };
}

async function addressesOf(db: Db, name: BoardName, viewer: Viewer): Promise<Address[]> {
  if (name !== 'projects') return viewer.address ? [getAddress(viewer.address)] : [];
  const own = await db
    .select({ wallet: projects.wallet })
    .from(projects)
    .where(and(isSubmitted, hasOnTeam(db, viewer.id)))
    .orderBy(projects.id);
  return own.flatMap(({ wallet }) => wallet ?? []);
}

export async function readLeaderboard(
  services: Services,
  name: BoardName,
  query: PageQuery & { period: BoardPeriod },
  viewer: Viewer | undefined,
): Promise<Leaderboard> {
  const { db } = services;
  const board = await readBoard(services, name, query.period);
  const { from, to, ...page } = numberedPage(query, `${name} ${query.period}`, board.total);
  const rows = await board.between(from, to);
  const mine = viewer ? await board.find(await addressesOf(db, name, viewer)) : [];
  const names = await readNames(
    db,
    name,
    [...rows, ...mine].map(({ address }) => address),
  );
  const named = (placings: Placing[]): Leaderboard['data'] =>
    placings.flatMap((placing) => {
      const entrant = names.get(placing.address);
      return entrant ? { ...placing, ...entrant } : [];
    });
  return {
    data: named(rows),
    ...page,
    mine: named(mine),
    week_start: board.weekStart === null ? null : dateOf(board.weekStart),
    is_settled: board.isSettled,
  };
}
