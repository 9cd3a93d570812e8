import { getReadme, getRepoSuggestions, importRepo, verifyProject } from '#domain/api/repos.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import { ownProject } from '../projects/project-row.ts';
import type { BuildingServices } from '../services.ts';
import { importRepository } from './import-repo.ts';
import { fetchReadme } from './readme.ts';
import { type SampleRepos, suggestRepos } from './suggestions.ts';
import { verifyRepos } from './verify-repos.ts';

export function repoRoutes(api: Api, services: BuildingServices, sampleRepos?: SampleRepos): void {
  serve(api, importRepo, ({ body }) =>
    importRepository(services, body.repo_owner_username, body.repo_id),
  );

  serve(api, getRepoSuggestions, async ({ viewer }) => ({
    data: await suggestRepos(services, viewer.id, sampleRepos),
  }));

  serve(api, getReadme, ({ params }) => fetchReadme(services, params.repo_id));

  serve(api, verifyProject, async ({ viewer, params }) => ({
    data: await verifyRepos(services, await ownProject(services.db, viewer, params.id)),
  }));
}
