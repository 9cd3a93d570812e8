import { eq } from 'drizzle-orm';
import * as mine from '#domain/api/my-projects.ts';
import { getProject, getProjects } from '#domain/api/projects.ts';
import { getProjectBackers, getStakingProjects } from '#domain/api/staking.ts';
import type { Api } from '#server/platform/http/api.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { serve } from '#server/platform/http/serve.ts';
import { readStakeList } from '#server/points/staking/stake-lists.ts';
import type { BuildingServices } from '../services.ts';
import { listProjects, ownedBy } from './list-projects.ts';
import { findProjectRow, noSuchProject } from './project-row.ts';
import { readProjectStakes } from './project-stakes.ts';
import { readProject } from './read-projects.ts';
import { projects } from './tables.ts';
import { bindWallet, issueBindingNonce, unbindWallet } from './wallet-binding.ts';
import { createProject, deleteProject, editProject } from './write-project.ts';

export function projectRoutes(api: Api, services: BuildingServices): void {
  const { db } = services;

  serve(api, getProjects, async ({ query, viewer }) => {
    const where = query.username === undefined ? undefined : await ownedBy(db, query.username);
    return listProjects(services, query, { where }, viewer);
  });

  serve(api, getProject, async ({ params, viewer }) => {
    const project = await findProjectRow(db, params.project_name);
    if (!project) throw refuseField('project_name', 'unknown_project', 404);
    return readProject(services, project.id, viewer);
  });

  serve(api, mine.getMyProjects, ({ query, viewer }) =>
    listProjects(services, query, { where: eq(projects.ownerId, viewer.id) }, viewer),
  );

  serve(api, mine.createProject, async ({ body, viewer }) =>
    readProject(services, await createProject(services, viewer, body), viewer),
  );

  serve(api, mine.editProject, async ({ params, body, viewer }) => {
    await editProject(services, viewer, params.id, body);
    return readProject(services, params.id, viewer);
  });

  serve(api, mine.deleteProject, async ({ params, viewer }) => {
    await deleteProject(services, viewer, params.id);
    return { ok: true as const };
  });

  serve(api, mine.getBindingNonce, ({ params, viewer }) =>
    issueBindingNonce(services, viewer, params.id),
  );

  serve(api, mine.bindWallet, async ({ params, body, viewer }) => {
    await bindWallet(services, viewer, params.id, body);
    return readProject(services, params.id, viewer);
  });

  serve(api, mine.unbindWallet, async ({ params, query, viewer }) => {
    await unbindWallet(db, viewer, params.id, query.address);
    return readProject(services, params.id, viewer);
  });

  serve(api, getProjectBackers, async ({ params, query, viewer }) => {
    const [project] = await db.select().from(projects).where(eq(projects.id, params.id));
    if (!project) throw noSuchProject();
    const pool = project.submittedAt === null ? null : project.wallet;
    return readStakeList(services, 'project', query, viewer, pool);
  });

  serve(api, getStakingProjects, ({ query, viewer }) => readProjectStakes(services, query, viewer));
}
