// What everyone else sees of the awards.

import { and, eq, inArray } from 'drizzle-orm';
import type { Award, ReplyOf } from '#domain/api/types.ts';
import { coverPath } from '#server/building/covers/routes.ts';
import { type ProjectRow, projects } from '#server/building/projects/tables.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import { uploadPath } from '#server/people/uploads/image.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { readTeamComments } from '../judging/team-comments.ts';
import { projectStatus } from '../results/status.ts';
import { termsOf } from './define.ts';
import { areWinnersPublished, readPublishedAt } from './published.ts';
import { readShares } from './shares.ts';
import { readSplit } from './split.ts';
import { awards, isPublished } from './tables.ts';

function describeProject(project: ProjectRow): Award['project'] {
  const { id, ownerId, projectName, title, introduction, coverImageId } = project;
  return {
    id,
    owner_id: ownerId,
    project_name: projectName,
    title,
    introduction,
    cover_image_url: coverImageId ? uploadPath(coverImageId) : coverPath(id),
  };
}

/** A winner shows only while they are owed their award, so a ban or an exclusion holds at once. */
export async function readWinners(db: Db): Promise<ReplyOf<'GET /api/winners'>> {
  const rows = await db
    .select({ award: awards, project: projects })
    .from(awards)
    .leftJoin(
      projects,
      and(isPublished, eq(projects.id, awards.projectId), eq(projectStatus, 'competing')),
    )
    .orderBy(awards.id);
  const shown = (await readShares(db)).filter(({ isOwed, isDeleted }) => isOwed && !isDeleted);
  const data = rows.map(({ award, project }) => {
    const people = shown.filter(({ share }) => share.awardId === award.id).map(({ user }) => user);
    return {
      id: award.id,
      ...termsOf(award),
      project: project && describeProject(project),
      people: [...new Map(people.map((person) => [person.id, person])).values()],
    };
  });
  return { published_at: await readPublishedAt(db), data };
}

export async function readTeamAwards(
  db: Db,
  viewer: Viewer,
  projectId: number,
): Promise<ReplyOf<'GET /api/my-projects/{id}/awards'>> {
  const split = await readSplit(db, projectId);
  const team = split.map(({ userId }) => userId);
  if (!team.includes(viewer.id)) throw new ApiError(403, 'team_only');
  const people = await db.select(authorColumns).from(users).where(inArray(users.id, team));
  const shares = new Map<string, { user: Award['people'][number]; amount: bigint }>();
  for (const { user, share, isOwed } of await readShares(db, eq(awards.projectId, projectId))) {
    if (isOwed)
      shares.set(user.id, { user, amount: share.amount + (shares.get(user.id)?.amount ?? 0n) });
  }
  return {
    split: split.flatMap(({ userId, parts }) =>
      people.filter(({ id }) => id === userId).map((user) => ({ user, parts })),
    ),
    shares: [...shares.values()].map(({ user, amount }) => ({ user, amount: String(amount) })),
    comments: (await areWinnersPublished(db)) ? await readTeamComments(db, projectId) : [],
  };
}
