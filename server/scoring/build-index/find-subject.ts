import { and, eq } from 'drizzle-orm';
import { tidyUsername } from '../../domain/username.ts';
import { builders } from '../builders/tables.ts';
import type { Db } from '../db/database.ts';
import { ApiError } from '../http/api-error.ts';
import { isUser } from '../profiles/find-user.ts';
import { users } from '../profiles/tables.ts';
import { isSubmitted } from '../projects/read-projects.ts';
import { projects } from '../projects/tables.ts';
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
    .where(isUser(tidyUsername(idOrUsername)));
  if (!found) throw new ApiError(404, 'There is no such builder on the whitelist.');
  return found;
}

export async function findProjectSubject(db: Db, id: number): Promise<Subject | null> {
  const [found] = await db
    .select({ id: projects.id, subject: indexSubjects })
    .from(projects)
    .leftJoin(indexSubjects, eq(indexSubjects.projectId, projects.id))
    .where(and(eq(projects.id, id), isSubmitted));
  if (!found) throw new ApiError(404, 'No such project has been submitted.');
  return found.subject;
}
