import { and, count, eq, not } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { PAGE_PATHS, projectPath } from '#domain/web/page-paths.ts';
import {
  isClosed,
  isSubmitted,
  projects,
  projectTeammates,
} from '#server/building/projects/tables.ts';
import { hasOnTeam } from '#server/building/projects/team.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { findMember } from '#server/people/community/membership.ts';
import { members } from '#server/people/community/tables.ts';
import { countPeople } from '#server/people/profiles/list-people.ts';
import type { Db } from '#server/platform/db/database.ts';

const MAX_TEAMS = 20;

type Group = ReplyOf<'GET /api/profile/profile-module/groups/'>['data'][number];

/** A team is a submitted project that lists teammates, with its owner. */
export async function readGroups(db: Db, userId: string): Promise<Group[]> {
  const teams = await db
    .select({
      title: projects.title,
      name: projects.projectName,
      owner_id: projects.ownerId,
      teammates: count(),
    })
    .from(projects)
    .innerJoin(projectTeammates, eq(projectTeammates.projectId, projects.id))
    .where(and(hasOnTeam(db, userId), isSubmitted, not(isClosed)))
    .groupBy(projects.id)
    .orderBy(projects.id)
    .limit(MAX_TEAMS);
  const groups = teams.map(
    ({ title, name, owner_id, teammates }): Group => ({
      type: 'team',
      title,
      path: projectPath(name),
      member_count: teammates + 1,
      owner_id,
    }),
  );
  if (!(await findMember(db, userId))) return groups;
  const { title } = await readContestRow(db);
  const member_count = await countPeople(db, { named: members.userId });
  return [{ type: 'community', title, path: PAGE_PATHS.community, member_count }, ...groups];
}
