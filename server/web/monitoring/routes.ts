import { createHash, timingSafeEqual } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { prometheusContentType } from 'prom-client';
import { SECOND } from '#domain/time.ts';
import { bearerToken } from '#server/identity/passport/token.ts';
import { guardsOf } from '#server/platform/guards/settings.ts';
import type { Api } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { withinDeadline } from '#server/platform/vitals/deadline.ts';
import type { Metrics } from './metrics.ts';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export function monitoringRoutes(
  api: Api,
  services: Services,
  { metrics, closing }: { metrics: Metrics; closing: AbortSignal },
): void {
  const { metricsToken } = guardsOf(services);

  api.get('/healthz', (c) => c.json({ ok: true }, 200, { 'Cache-Control': 'no-store' }));

  // The chain is left out: all replicas would fail together, and most routes work without it.
  api.get('/readyz', async (c) => {
    c.header('Cache-Control', 'no-store');
    if (closing.aborted) throw new ApiError(503, 'stopping');
    const answer = await withinDeadline(services.db.execute(sql`select 1`), 2 * SECOND);
    if (!answer) throw new ApiError(503, 'database_not_ready');
    return c.json({ ok: true });
  });

  api.get('/metrics', async (c) => {
    c.header('Cache-Control', 'no-store');
    if (!metricsToken) throw new ApiError(404, 'metrics_off');
    if (!timingSafeEqual(digest(bearerToken(c) ?? ''), digest(metricsToken))) {
      throw new ApiError(403, 'metrics_token_required');
    }
    return c.body(await metrics.scrape(), 200, { 'Content-Type': prometheusContentType });
  });
}
