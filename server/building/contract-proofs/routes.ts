import { verifyProjectContract } from '#domain/api/contract-proofs.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readProject } from '../projects/read-projects.ts';
import { verifyContract } from './verify-contract.ts';

export function contractProofRoutes(api: Api, services: Services): void {
  serve(api, verifyProjectContract, async ({ body, viewer }) => ({
    ...(await verifyContract(services, viewer, body.project_id, body.onchain_link_id)),
    project: await readProject(services, body.project_id, viewer),
  }));
}
