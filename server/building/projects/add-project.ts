import { like } from 'drizzle-orm';
import { projectSearchText } from '#domain/building/submission-search.ts';
import type { Db } from '#server/platform/db/database.ts';
import { nameForTitle } from './project-name.ts';
import { type ProjectRow, projects } from './tables.ts';

type NewProject = Omit<typeof projects.$inferInsert, 'searchText' | 'projectName'>;

export function searchTextOfRow(
  row: Pick<NewProject, 'title' | 'introduction' | 'tags'> & { projectName: string },
): string {
  const { title, projectName, introduction = '', tags = [] } = row;
  return projectSearchText({ title, project_name: projectName, introduction, tags });
}

/** Names it after its title, with a number if that name is taken. */
export async function addProject(tx: Db, project: NewProject): Promise<ProjectRow> {
  const plain = nameForTitle(project.title);
  // An insert loses to a project that takes the same name at the same moment.
  for (;;) {
    const similar = await tx
      .select({ name: projects.projectName })
      .from(projects)
      .where(like(projects.projectName, `${plain}%`));
    const taken = new Set(similar.map(({ name }) => name));
    let projectName = plain;
    for (let number = 2; taken.has(projectName); number += 1) projectName = `${plain}-${number}`;

    const [added] = await tx
      .insert(projects)
      .values({ ...project, projectName, searchText: searchTextOfRow({ ...project, projectName }) })
      .onConflictDoNothing({ target: projects.projectName })
      .returning();
    if (added) return added;
  }
}
