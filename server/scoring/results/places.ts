import { sql } from 'drizzle-orm';
import { type Address, parseEther } from 'viem';
import type { BoardName, Place, ReplyOf } from '#domain/api/types.ts';
import type { Status } from '#domain/scoring/status.ts';
import { SECOND } from '#domain/time.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { readNames } from './names.ts';
import { latestVersion, readSettlement } from './settlement.ts';
import {
  type BuilderStanding,
  type ProjectStanding,
  readBuilderStandings,
  readProjectStandings,
  readWeeklyPoints,
  type WeeklyPoints,
} from './standings.ts';
import type { Sheet } from './tables.ts';

type Standings = ReplyOf<'GET /api/standings'>;
type Side = 'builders' | 'projects';

/** A row of a sheet of standings. */
export interface Entry extends Place {
  address: Address;
  score: number;
  staked: bigint;
  weeks: WeeklyPoints;
}

/** Each side's places by the address of the pool, best first. */
interface Places extends Record<Side, Map<string, Place>>, Pick<Standings, 'settlement'> {
  /** Scouts are too many to rank for a request, so they are here only once settled. */
  entries: Record<Side, Entry[]> & { scouts?: Entry[] };
}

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
  const entries = settled ? settledEntries(settled.sheets) : await presentEntries(db);
  const byPool = (side: Side) =>
    new Map(entries[side]?.map(({ address, rank, status }) => [address, { rank, status }]));
  return {
    builders: byPool('builders'),
    projects: byPool('projects'),
    entries,
    settlement: settled
      ? { version: settled.id, settled_at: settled.settledAt.toISOString() }
      : null,
  };
}

async function presentEntries(db: Db): Promise<Places['entries']> {
  const row = await readContestRow(db);
  const toEntries = (standings: (BuilderStanding | ProjectStanding)[]): Entry[] =>
    standings.flatMap(({ address, rank, status, staked, contest }) =>
      address ? { address, rank, status, staked, ...contest } : [],
    );
  return {
    builders: toEntries(await readBuilderStandings(db, row)),
    projects: toEntries(await readProjectStandings(db, row)),
  };
}

function settledEntries(sheets: Sheet[]): Places['entries'] {
  const of = (name: BoardName): Entry[] | undefined => {
    const sheet = sheets.find(({ file }) => file === `${name}.csv`);
    return sheet?.cells.map((row) => toEntry((column) => row[sheet.columns.indexOf(column)]));
  };
  return { builders: of('builders') ?? [], projects: of('projects') ?? [], scouts: of('scouts') };
}

/**
 * A sheet that release 0.1.0 settled goes by the build index. It has no status, and calls whoever
 * has no rank banned.
 */
function toEntry(cell: (column: string) => string | undefined): Entry {
  const rank = Number(cell('rank')) || null;
  const isDeleted = /^deleted-([0-9a-f]{16}|-\d+)$/.test(cell('username') ?? cell('project') ?? '');
  return {
    address: cell('address') as Address,
    rank,
    status: (cell('status') ?? (rank ? 'competing' : isDeleted ? 'deleted' : 'banned')) as Status,
    score: Number(cell('scout_score') ?? cell('contest_score') ?? cell('build_index')),
    staked: parseEther(cell('staked_bp') ?? '0'),
    weeks: readWeeklyPoints(cell('weekly_points')),
  };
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
    leaders: leading.flatMap((leader) => {
      const named = names.get(leader.address);
      return named ? { ...leader, user_id: named.user_id, name: named.name, slug: named.slug } : [];
    }),
    settlement,
  };
}
