import * as endpoints from '#domain/api/branding.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { audited } from '../audit/audit.ts';
import { readBranding } from './read-brand.ts';
import { addSponsor, changeBranding, changeSponsor, removeSponsor } from './write-brand.ts';

export function brandingRoutes(api: Api, services: Services): void {
  serve(api, endpoints.getBranding, () => readBranding(services.db));
  serve(api, endpoints.editBranding, (call) =>
    audited(services, call, (tx) => changeBranding(tx, call.viewer.id, call.body)),
  );
  serve(api, endpoints.createSponsor, (call) =>
    audited(services, call, (tx) => addSponsor(tx, call.viewer.id, call.body)),
  );
  serve(api, endpoints.editSponsor, ({ params, ...call }) =>
    audited(services, call, (tx) => changeSponsor(tx, call.viewer.id, params.id, call.body)),
  );
  serve(api, endpoints.deleteSponsor, (call) =>
    audited(services, call, (tx) => removeSponsor(tx, call.params.id)),
  );
}
