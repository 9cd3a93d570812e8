import { handOverProject } from '#domain/api/teams.ts';
import { readProject } from '#server/building/projects/read-projects.ts';
import { changeOwner } from '#server/building/teams/change-owner.ts';
import { holdAccount } from '#server/people/profiles/accounts.ts';
import type { Api } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { lockPrizeLedger } from '#server/scoring/results/prize-ledger.ts';
import { readStatus } from '#server/scoring/results/status.ts';

export function handoverRoutes(api: Api, services: Services): void {
  serve(api, handOverProject, async ({ params, body, viewer }) => {
    await services.db.transaction(async (tx) => {
      await lockPrizeLedger(tx);
      await holdAccount(tx, viewer.id);
      if (!(await changeOwner({ ...services, db: tx }, viewer, params.id, body.user_id))) return;
      // A project's status follows its owner's, so this must neither lift an exclusion nor spread one.
      for (const userId of [viewer.id, body.user_id]) {
        if ((await readStatus(tx, userId)) !== 'competing') {
          throw new ApiError(403, 'handover_excluded');
        }
      }
    });
    return readProject(services, params.id, viewer);
  });
}
