import { and, eq, inArray, ne, not, sql } from 'drizzle-orm';
import type { ReplyOf, UserCard } from '#domain/api/types.ts';
import { builders } from '#server/building/builders/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { matchingSearch } from '#server/platform/db/search.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { PageQuery } from '#server/platform/http/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { readCards } from '../profiles/cards.ts';
import { isListed } from '../profiles/find-user.ts';
import { listPeople } from '../profiles/list-people.ts';
import { users } from '../profiles/tables.ts';
import { countSkills, hasSkill, readSkills, searchSkills } from '../resumes/skills.ts';
import { ALL_MEMBERS } from './all-members.ts';
import { members } from './tables.ts';

const TOP_SKILLS = 12;
const RANDOM_BUILDERS = 3;

interface MemberQuery extends PageQuery {
  skill_count: number;
  search?: string;
  skill?: string;
}

export async function listMembers(
  services: Services,
  query: MemberQuery,
  viewer: Viewer | undefined,
): Promise<ReplyOf<'GET /api/event/events-published/{uuid}/users/'>> {
  const { db } = services;

  const inSkills = query.search ? await searchSkills(db) : undefined;
  const where = and(
    matchingSearch(users.searchText, users.address, query.search, inSkills),
    query.skill === undefined ? undefined : hasSkill(query.skill),
  );
  const people = {
    name: 'members',
    named: members.userId,
    where,
    tallied: where ? undefined : ALL_MEMBERS,
    key: members.id,
    tie: members.id,
  };
  const page = await listPeople(services, query, people, viewer);
  const ids = page.data.map(({ user_id }) => user_id);
  const skillsOf = await readSkills(db, ids);
  const rows = await db.select().from(members).where(inArray(members.userId, ids));
  const data = page.data.map((card) => ({
    ...card,
    skills: skillsOf(card.user_id).slice(0, query.skill_count),
    looking_for: rows.find(({ userId }) => userId === card.user_id)?.lookingFor ?? '',
  }));
  return { ...page, data };
}

export function readTopSkills(db: Db): ReturnType<typeof countSkills> {
  const isMember = inArray(users.id, db.select({ id: members.userId }).from(members));
  return countSkills(db, TOP_SKILLS, isMember);
}

export async function drawBuilders(
  services: Services,
  viewer: Viewer | undefined,
): Promise<UserCard[]> {
  const drawn = await services.db
    .select({ id: users.id })
    .from(builders)
    .innerJoin(users, eq(users.id, builders.userId))
    .where(and(isListed, not(builders.hasLeft), viewer && ne(users.id, viewer.id)))
    .orderBy(sql`random()`)
    .limit(RANDOM_BUILDERS);
  const ids = drawn.map(({ id }) => id);
  const cards = await readCards(services, ids, { viewer });
  return ids.flatMap((id) => cards.get(id) ?? []);
}
