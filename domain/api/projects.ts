import { z } from 'zod';
import { MAX_SEARCH_LENGTH } from '../limits.ts';
import { endpoint } from './endpoint.ts';
import { pageOf, paging, text } from './fields.ts';

export const project = z
  .object({
    id: z.int(),
    project_name: z.string(),
    title: z.string(),
    introduction: z.string(),
    owner: z.object({ username: z.string(), nickname: z.string(), avatar: z.string() }),
  })
  .meta({ id: 'Project' });

export const getProjects = endpoint({
  method: 'GET',
  path: '/api/projects',
  summary: 'Projects, newest first',
  access: 'public',
  query: z.object({ ...paging, search: text(MAX_SEARCH_LENGTH).optional() }),
  reply: pageOf(project),
});

export const getProject = endpoint({
  method: 'GET',
  path: '/api/projects/{project_name}',
  summary: 'One project',
  access: 'public',
  params: z.object({ project_name: text(200) }),
  reply: project,
});
