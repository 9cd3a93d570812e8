import { getTurnout } from '#domain/api/turnout.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readTurnout } from './read-turnout.ts';

export function turnoutRoutes(api: Api, { db, clock }: Services): void {
  serve(api, getTurnout, () => readTurnout(db, clock.now()));
}
