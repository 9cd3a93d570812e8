import { eq, inArray, or } from 'drizzle-orm';
import * as endpoints from '#domain/api/teams.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { listProjects } from '../projects/list-projects.ts';
import { readProject } from '../projects/read-projects.ts';
import { projects, projectTeammates, teamInvitations } from '../projects/tables.ts';
import { answerInvitation, leaveTeam } from './membership.ts';

export function teamRoutes(api: Api, services: Services): void {
  const { db } = services;

  serve(api, endpoints.getMyTeams, ({ query, viewer }) => {
    const listings = [projectTeammates, teamInvitations].map((table) =>
      inArray(
        projects.id,
        db.select({ id: table.projectId }).from(table).where(eq(table.userId, viewer.id)),
      ),
    );
    return listProjects(services, query, { where: or(...listings) }, viewer);
  });

  serve(api, endpoints.answerInvitation, async ({ params, body, viewer }) => {
    await answerInvitation(services, viewer, params.id, body.accepted);
    return readProject(services, params.id, viewer);
  });

  serve(api, endpoints.leaveTeam, async ({ params, viewer }) => {
    await leaveTeam(services, viewer, params.id);
    return readProject(services, params.id, viewer);
  });
}
