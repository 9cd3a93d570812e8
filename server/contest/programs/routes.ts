import { getPrograms } from '#domain/api/programs.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readPrograms } from './read-programs.ts';

export function programRoutes(api: Api, { db, clock }: Services): void {
  serve(api, getPrograms, async ({ query }) => {
    const page = await readPrograms(db, query, clock.now());
    return { ...page, total_pages: page.num_pages };
  });
}
