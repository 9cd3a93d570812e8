import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { id, intentHeaders, pageOf, paging, serial } from './fields.ts';
import { project } from './projects.ts';

const change = {
  access: 'user',
  params: z.object({ id: serial }),
  headers: intentHeaders,
  reply: project,
} as const;

export const getMyTeams = endpoint({
  method: 'GET',
  path: '/api/my-teams',
  summary: 'The projects that the signed-in user is a teammate of, or is invited to, newest first',
  access: 'user',
  query: z.object(paging),
  reply: pageOf(project),
});

export const answerInvitation = endpoint({
  ...change,
  method: 'POST',
  path: '/api/my-teams/{id}/answer',
  summary: 'Accept or decline the invitation to a project’s team',
  body: z.object({ accepted: z.boolean() }),
});

export const leaveTeam = endpoint({
  ...change,
  method: 'DELETE',
  path: '/api/my-teams/{id}',
  summary: 'Leave a project’s team',
});

export const handOverProject = endpoint({
  ...change,
  method: 'POST',
  path: '/api/my-projects/{id}/owner',
  summary: 'Make a teammate the owner. You stay as a teammate.',
  needsProof: true,
  body: z.object({ user_id: id }),
});
