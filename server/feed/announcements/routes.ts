import * as endpoints from '#domain/api/announcements.ts';
import { audited } from '#server/contest/audit/audit.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { announce, setPinned } from './announce.ts';

export function announcementRoutes(api: Api, services: Services): void {
  serve(api, endpoints.announce, (call) =>
    audited(services, call, (tx) => announce(tx, services, call.viewer.id, call.body)),
  );
  serve(api, endpoints.pinAnnouncement, (call) =>
    audited(services, call, (tx) => setPinned(tx, call.params.id, call.body.pinned)),
  );
}
