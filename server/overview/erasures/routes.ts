import { sql } from 'drizzle-orm';
import { getErasures } from '#domain/api/erasures.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { erasures } from './tables.ts';

const PER_REPLY = 1000;

export function erasureRoutes(api: Api, { db }: Services): void {
  serve(api, getErasures, async ({ query: { since } }) => {
    const rows = await db
      .select()
      .from(erasures)
      .where(sql`${erasures.id} > ${since}::bigint`)
      .orderBy(erasures.id)
      .limit(PER_REPLY);
    return {
      data: rows.map(({ kind, subject }) => ({ kind, id: subject })),
      version: rows.at(-1)?.id ?? since,
      has_more: rows.length === PER_REPLY,
    };
  });
}
