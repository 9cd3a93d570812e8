import { foldForSearch } from '../../domain/builder-search.ts';
import { type Db, onlyRow } from '../db/database.ts';
import { projects } from './tables.ts';

type NewProject = Omit<typeof projects.$inferInsert, 'searchText'>;

export async function addProject(tx: Db, project: NewProject): Promise<number> {
  const projectName = project.projectName.toLowerCase();
  const searchText = foldForSearch(`${project.title} ${projectName}`);
  const added = await tx
    .insert(projects)
    .values({ ...project, projectName, searchText })
    .returning({ id: projects.id });
  return onlyRow(added).id;
}
