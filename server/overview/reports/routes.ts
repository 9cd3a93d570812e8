import * as endpoints from '#domain/api/reports.ts';
import { audited } from '#server/contest/audit/audit.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readQueue } from './queue.ts';
import { dismissReports, fileReport } from './write-reports.ts';

export function reportRoutes(api: Api, services: Services): void {
  const { db, clock } = services;
  serve(api, endpoints.fileReport, async ({ viewer, body }) => {
    await fileReport(services, viewer.id, body);
    return { ok: true as const };
  });
  serve(api, endpoints.getReports, ({ query, viewer }) => readQueue(db, query, viewer.id));
  serve(api, endpoints.dismissReports, (call) =>
    audited(services, call, (tx) => dismissReports(tx, call.body, clock.now())),
  );
}
