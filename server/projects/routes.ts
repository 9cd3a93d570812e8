import { getProject, getProjects } from '../../domain/api/projects.ts';
import type { Api } from '../http/api.ts';
import { badField } from '../http/api-error.ts';
import { serve } from '../http/serve.ts';
import type { Services } from '../services.ts';
import { findProject, readProjects } from './read-projects.ts';

export function projectRoutes(api: Api, { db }: Services): void {
  serve(api, getProjects, ({ query }) => readProjects(db, query));

  serve(api, getProject, async ({ params }) => {
    const project = await findProject(db, params.project_name);
    if (!project) throw badField('project_name', 'matches no project', 404);
    return project;
  });
}
