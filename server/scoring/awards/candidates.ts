import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { InputOf, ReplyOf } from '#domain/api/types.ts';
import type { WinnerKind } from '#domain/scoring/awards.ts';
import type { Status } from '#domain/scoring/status.ts';
import { builders } from '#server/building/builders/tables.ts';
import { isSubmitted, projects } from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { matchingSearch } from '#server/platform/db/search.ts';
import { type PageQuery, pageOfList } from '#server/platform/http/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { readRanking } from '../judging/ranking.ts';
import { readBoard } from '../leaderboards/read-leaderboard.ts';
import { personStatus, projectStatus } from '../results/status.ts';

export interface Entrant {
  id: number | string;
  name: string;
  slug: string;
  trackId: number | null;
  address: Address | null;
  status: Status;
}

export function readProjects(db: Db, where: SQL | undefined): Promise<Entrant[]> {
  const { id, title: name, projectName: slug, trackId, wallet: address } = projects;
  return db
    .select({ id, name, slug, trackId, address, status: projectStatus })
    .from(projects)
    .innerJoin(users, eq(users.id, projects.ownerId))
    .where(and(isSubmitted, where))
    .orderBy(id);
}

export function readPeople(db: Db, where: SQL | undefined): Promise<Entrant[]> {
  const { id, nickname: name, username: slug, address } = users;
  return db
    .select({ id, name, slug, trackId: sql<null>`null`, address, status: personStatus })
    .from(users)
    .where(where)
    .orderBy(users.serial);
}

/** Of a row of `users`. A scout is anyone who has ever staked. */
export function isA(db: Db, kind: Exclude<WinnerKind, 'project'>): SQL {
  if (kind === 'builder')
    return inArray(users.id, db.select({ id: builders.userId }).from(builders));
  const stakers = db
    .select({ account: ledger.account })
    .from(ledger)
    .where(eq(ledger.type, 'stake'));
  return inArray(users.address, stakers);
}

const UNRANKED = Number.MAX_SAFE_INTEGER;

export async function listCandidates(
  services: Services,
  query: PageQuery & InputOf<'GET /api/admin/candidates'>['query'] & { kind: WinnerKind },
): Promise<ReplyOf<'GET /api/admin/candidates'>> {
  const { db } = services;
  const { kind, track_id, search } = query;
  const inTrack = track_id ? eq(projects.trackId, track_id) : undefined;
  const entrants = await (kind === 'project'
    ? readProjects(db, and(inTrack, matchingSearch(projects.searchText, projects.wallet, search)))
    : readPeople(db, and(isA(db, kind), matchingSearch(users.searchText, users.address, search))));
  const board = await readBoard(services, `${kind}s`, 'overall');
  const ranks = new Map(
    (await board.between(0, board.total)).map((row) => [row.address, row.rank]),
  );
  const ranking = kind === 'project' ? await readRanking(db) : [];
  const judged = new Map<Entrant['id'], { rank: number; score: number; reviews: number }>(
    ranking.map(({ projectId, rank, score, reviews }) => [projectId, { rank, score, reviews }]),
  );
  const rows = entrants
    .filter(({ status }) => status === 'competing')
    .map(({ id, name, slug, trackId, address }) => ({
      kind,
      id,
      name,
      slug,
      track_id: trackId,
      rank: (address && ranks.get(address)) ?? null,
      judged: judged.get(id) ?? null,
    }))
    .sort(
      (a, b) =>
        (a.judged?.rank ?? UNRANKED) - (b.judged?.rank ?? UNRANKED) ||
        (a.rank ?? UNRANKED) - (b.rank ?? UNRANKED),
    );
  return pageOfList(query, `${kind}-candidates`, rows);
}
