import { and, eq, not } from 'drizzle-orm';
import { tidyUsername } from '#domain/people/username.ts';
import { builders } from '#server/building/builders/tables.ts';
import { isSubmitted, isUndeleted, projects } from '#server/building/projects/tables.ts';
import { isUser } from '#server/people/profiles/find-user.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { indexSubjects, type Subject } from './tables.ts';

// A subject is null in the moments between joining or submitting and being enrolled.

export async function findBuilder(
  db: Db,
  idOrUsername: string,
): Promise<{ userId: string; subject: Subject | null }> {
  const [found] = await db
    .select({ userId: users.id, subject: indexSubjects })
    .from(users)
    .innerJoin(builders, eq(builders.userId, users.id))
    .leftJoin(indexSubjects, eq(indexSubjects.userId, users.id))
    .where(and(isUser(tidyUsername(idOrUsername)), not(builders.hasLeft)));
  if (!found) throw new ApiError(404, 'no_such_builder');
  return found;
}

export async function findProjectSubject(db: Db, id: number): Promise<Subject | null> {
  const [found] = await db
    .select({ id: projects.id, subject: indexSubjects })
    .from(projects)
    .leftJoin(indexSubjects, eq(indexSubjects.projectId, projects.id))
    .where(and(eq(projects.id, id), isSubmitted, isUndeleted));
  if (!found) throw new ApiError(404, 'no_such_submission');
  return found.subject;
}
