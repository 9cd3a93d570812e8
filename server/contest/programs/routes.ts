import { getPrograms } from '../../domain/api/programs.ts';
import type { Api } from '../http/api.ts';
import { serve } from '../http/serve.ts';
import type { Services } from '../services.ts';
import { readPrograms } from './read-programs.ts';

export function programRoutes(api: Api, { db }: Services): void {
  serve(api, getPrograms, async ({ query }) => {
    const page = await readPrograms(db, query);
    return { ...page, total_pages: page.num_pages };
  });
}
