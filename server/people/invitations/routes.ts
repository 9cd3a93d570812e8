import {
  getInvitations,
  issueInvitation,
  revokeInvitation,
} from '#domain/api/admin-invitations.ts';
import { audited } from '#server/contest/audit/audit.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { issue, listInvitations, revoke } from './issue.ts';

export function invitationRoutes(api: Api, services: Services): void {
  const { db, clock } = services;
  serve(api, getInvitations, ({ query }) => listInvitations(db, query, clock.now()));
  serve(api, issueInvitation, (call) => issue(services, call));
  serve(api, revokeInvitation, (call) =>
    audited(services, call, (tx) => revoke(tx, call.params.id)),
  );
}
