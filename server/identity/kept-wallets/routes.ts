import { findKeptWallets, getWalletUse, keepWallets } from '#domain/api/kept-wallets.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { findCopies, keepCopies } from './copies.ts';
import { isOnlyForProject } from './project-wallet.ts';

export function keptWalletRoutes(api: Api, { db, wallClock }: Services): void {
  serve(api, keepWallets, async ({ viewer, body }) => {
    await keepCopies(db, viewer.id, body.copies, wallClock.now());
    return { ok: true as const };
  });

  serve(api, findKeptWallets, async ({ body }) => ({ data: await findCopies(db, body.token) }));

  serve(api, getWalletUse, async ({ params }) => ({
    is_only_for_project: await isOnlyForProject(db, params.address),
  }));
}
