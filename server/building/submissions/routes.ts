import {
  getRandomSubmissions,
  getSubmissions,
  getSubmittedStatus,
  submitProject,
} from '#domain/api/submissions.ts';
import type { ReplyOf } from '#domain/api/types.ts';
import { readNamedContest } from '#server/contest/contests/contest-row.ts';
import { shareFirstPages } from '#server/contest/lists/first-pages.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import { readOnboardingStatus } from '../onboarding/status.ts';
import { readProject } from '../projects/read-projects.ts';
import type { BuildingServices } from '../services.ts';
import { countSubmissions, listSubmissions, pickSubmissions, toSubmission } from './lists.ts';
import { submit } from './submit.ts';

export function submissionRoutes(api: Api, services: BuildingServices): void {
  const { db } = services;

  const shared = shareFirstPages<ReplyOf<'GET /api/submissions'>>(services);
  serve(api, getSubmissions, (call) =>
    shared(call, () => listSubmissions(services, call.query, call.viewer)),
  );

  serve(api, getRandomSubmissions, async ({ query, viewer }) => ({
    data: await pickSubmissions(services, query, viewer),
  }));

  serve(api, submitProject, async ({ body, viewer }) =>
    toSubmission(await readProject(services, await submit(services, viewer, body), viewer)),
  );

  serve(api, getSubmittedStatus, async ({ query, viewer }) => {
    await readNamedContest(db, query);
    const status = await readOnboardingStatus(db, viewer);
    return {
      is_eligibility_passed: status.has_builder_attestation,
      has_joined_whitelist: status.has_joined_whitelist,
      submission_count: await countSubmissions(db, viewer.id),
    };
  });
}
