import { inArray, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Place, ReplyOf } from '#domain/api/types.ts';
import type { Status } from '#domain/scoring/status.ts';
import { SECOND } from '#domain/time.ts';
import { isUndeleted } from '#server/building/projects/project-row.ts';
import { projects } from '#server/building/projects/tables.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { latestVersion, readSettlement } from './settlement.ts';
import { readBuilderStandings, readProjectStandings } from './standings.ts';
import type { Sheet } from './tables.ts';

type Standings = ReplyOf<'GET /api/standings'>;
type Side = 'builders' | 'projects';

/** Each side's places by the address of the pool, best first. */
type Places = Record<Side, Map<string, Place>> & Pick<Standings, 'settlement'>;

const LEADING_RANKS = 3;
const MAX_LEADERS = 10;

/** Ranking reads every entrant's weeks, so a contest with more than this many does it less often. */
const CROWD = 500;
const CROWD_KEEPS = 30 * SECOND;

interface Kept {
  season: string;
  snapshot: string;
  /** Until when it serves whatever has been written. */
  until: number;
  places: Promise<Places>;
}

const kept = new WeakMap<Db, Kept>();

/** What every screen shows. Requests share it until a write commits or, once settled, an amendment. */
export async function readPlaces({ db, wallClock }: Services): Promise<Places> {
  const snapshot = sql<string>`pg_current_snapshot()::text`;
  const now = onlyRow(
    await db
      .select({ snapshot, version: latestVersion, id: contests.directoryUuid })
      .from(contests),
  );
  const season = `${now.id} ${now.version}`;
  const last = kept.get(db);
  const isFresh = now.version > 0 || last?.snapshot === now.snapshot;
  if (last?.season === season && (isFresh || wallClock.now() < last.until)) return last.places;

  const isCrowded = last?.season === season && last.until > 0;
  const until = isCrowded ? wallClock.now() + CROWD_KEEPS : 0;
  const next = { season, snapshot: now.snapshot, until, places: placesIn(db) };
  kept.set(db, next);
  try {
    const places = await next.places;
    if (places.builders.size + places.projects.size > CROWD)
      next.until = wallClock.now() + CROWD_KEEPS;
    return places;
  } catch (error) {
    // So that the next request tries again.
    next.season = '';
    throw error;
  }
}

async function placesIn(db: Db): Promise<Places> {
  const settled = await readSettlement(db);
  if (settled) {
    const of = (side: Side) =>
      settledPlaces(settled.sheets.find(({ file }) => file === `${side}.csv`));
    const settlement = { version: settled.id, settled_at: settled.settledAt.toISOString() };
    return { builders: of('builders'), projects: of('projects'), settlement };
  }
  const contest = await readContestRow(db);
  const byPool = (rows: (Place & { address: string | null })[]) =>
    new Map(rows.map(({ address, rank, status }) => [address ?? '', { rank, status }]));
  return {
    builders: byPool(await readBuilderStandings(db, contest)),
    projects: byPool(await readProjectStandings(db, contest)),
    settlement: null,
  };
}

/** A sheet that release 0.1.0 settled has no status, and calls whoever has no rank banned. */
function settledPlaces(sheet: Sheet | undefined): Map<string, Place> {
  const { cells = [], columns = [] } = sheet ?? {};
  return new Map(
    cells.map((row) => {
      const cell = (name: string): string | undefined => row[columns.indexOf(name)];
      const rank = Number(cell('rank')) || null;
      const isDeleted = /^deleted-([0-9a-f]{16}|-\d+)$/.test(
        cell('username') ?? cell('project') ?? '',
      );
      const status = cell('status') ?? (rank ? 'competing' : isDeleted ? 'deleted' : 'banned');
      return [cell('address') ?? '', { rank, status: status as Status }];
    }),
  );
}

/** Under today's names, as a settled one may have been deleted since. */
function readNames(db: Db, side: Side, pools: Address[]) {
  if (side === 'builders') {
    const slug = sql<string | null>`case when not ${users.isDeleted} then ${users.username} end`;
    return db
      .select({ address: users.address, user_id: users.id, name: users.nickname, slug })
      .from(users)
      .where(inArray(users.address, pools));
  }
  const slug = sql<string | null>`case when ${isUndeleted} then ${projects.projectName} end`;
  return db
    .select({ address: projects.wallet, user_id: projects.ownerId, name: projects.title, slug })
    .from(projects)
    .where(inArray(projects.wallet, pools));
}

export async function readStandings(
  services: Services,
  { of, pool }: { of: Side; pool?: Address },
): Promise<Standings> {
  const { [of]: places, settlement } = await readPlaces(services);
  const all = [...places];
  const ranked = all.flatMap(([address, { rank }]) =>
    rank ? { rank, address: address as Address } : [],
  );
  const leading = ranked.slice(0, MAX_LEADERS).filter(({ rank }) => rank <= LEADING_RANKS);
  const names = await readNames(
    services.db,
    of,
    leading.map(({ address }) => address),
  );
  const wanted = pool?.toLowerCase();
  return {
    ranked: ranked.length,
    places: Object.fromEntries(all.filter(([at]) => !wanted || at.toLowerCase() === wanted)),
    leaders: leading.flatMap((leader) =>
      names
        .filter(({ address }) => address === leader.address)
        .map((named) => ({ ...named, ...leader })),
    ),
    settlement,
  };
}
