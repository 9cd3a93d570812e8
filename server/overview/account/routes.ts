import * as account from '#domain/api/account.ts';
import { readCorrections } from '#server/contest/audit/corrections.ts';
import { leave } from '#server/identity/passport/enter.ts';
import { finishSetup, readAuthUser } from '#server/people/profiles/accounts.ts';
import { changeProfile } from '#server/people/profiles/change-profile.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { deleteAccount, deleteWritings } from './delete-account.ts';
import { readDetails, saveDetails } from './details.ts';

const DETAILS = [
  ['contacts', account.getContacts, account.saveContacts],
  ['extra', account.getExtraInfo, account.saveExtraInfo],
] as const;

export function accountRoutes(api: Api, services: Services): void {
  const { db } = services;

  serve(api, account.setUpAccount, async ({ viewer, body }) => {
    await changeProfile(db, viewer.id, body);
    await finishSetup(db, viewer.id);
    return readAuthUser(db, viewer.id);
  });

  for (const [kind, read, save] of DETAILS) {
    serve(api, read, ({ viewer }) => readDetails(db, viewer.id, kind));
    serve(api, save, async ({ viewer, body }) => {
      await saveDetails(db, { userId: viewer.id, kind, fields: body });
      return readDetails(db, viewer.id, kind);
    });
  }

  serve(api, account.getCorrections, ({ viewer }) => readCorrections(db, viewer.id));

  serve(api, account.deleteWritings, async ({ viewer, body }) => {
    await deleteWritings(services, viewer.id, body.username);
    return { ok: true as const };
  });

  serve(api, account.deleteAccount, async ({ viewer, body }, c) => {
    await deleteAccount(services, viewer.id, body.username);
    return leave(c, services);
  });
}
