import { and, inArray, not } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { builders } from '#server/building/builders/tables.ts';
import { type ContestRow, readContestRow } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { isListed, personColumns } from '../profiles/find-user.ts';
import { countPeople } from '../profiles/list-people.ts';
import { users } from '../profiles/tables.ts';
import { ALL_MEMBERS } from './all-members.ts';
import { findMember } from './membership.ts';
import { members } from './tables.ts';

/** The contest is the one event and its community the one coterie, under the contest's ids. */
export async function findCommunity(db: Db, idOrUuid: string, field = 'id'): Promise<ContestRow> {
  const contest = await readContestRow(db);
  if ([String(contest.id), contest.directoryUuid].includes(idOrUuid.toLowerCase())) return contest;
  throw refuseField(field, 'unknown_contest', 404);
}

export async function readCommunity(
  db: Db,
  contest: ContestRow,
  viewer: Viewer | undefined,
): Promise<ReplyOf<'GET /api/event/events-published/{id}/'>> {
  const { id, name, title } = contest;
  return {
    id,
    uuid: contest.directoryUuid,
    org_id: id,
    coterie_id: id,
    name,
    title,
    started_at: contest.startedAt.toISOString(),
    ended_at: contest.endedAt.toISOString(),
    is_invite_only: contest.isInviteOnly,
    user_score: viewer ? await findMember(db, viewer.id) : null,
  };
}

export async function readCoterie(
  db: Db,
  { id, title, organisers }: ContestRow,
): Promise<ReplyOf<'GET /api/event/coteries/{id}/'>> {
  return {
    id,
    title,
    member_count: await countPeople(db, { named: members.userId, tallied: ALL_MEMBERS }),
    builder_count: await countPeople(db, { named: builders.userId, where: not(builders.hasLeft) }),
    organisers: await db
      .select(personColumns)
      .from(users)
      .where(and(inArray(users.address, organisers), isListed))
      .orderBy(users.username),
  };
}
