import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { formatEther } from 'viem';
import { SECOND } from '#domain/time.ts';
import { guardsOf } from '#server/platform/guards/settings.ts';
import type { Services } from '#server/platform/services.ts';
import { withinDeadline } from '#server/platform/vitals/deadline.ts';
import { countJobs, hasKey, readIndexerLag, readOperator } from '#server/platform/vitals/vitals.ts';

const DEADLINE = 5 * SECOND;

export interface Metrics {
  requests: Histogram<'method' | 'route' | 'status'>;
  /** In Prometheus' text format. */
  scrape(): Promise<string>;
}

export function createMetrics(services: Services): Metrics {
  const register = new Registry();
  // These start monitors that run for as long as the process does.
  if (guardsOf(services).metricsToken) collectDefaultMetrics({ register });
  const requests = new Histogram({
    name: 'buildstake_request_seconds',
    help: 'Time until the headers of a reply were ready',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.25, 1, 5],
    registers: [register],
  });
  return {
    requests,
    scrape: async () => Registry.merge([register, await measureVitals(services)]).metrics(),
  };
}

/** Made anew for each scrape, so that what cannot be measured is absent and never stale. */
async function measureVitals(services: Services): Promise<Registry> {
  const [lag, operator, counts] = await Promise.all([
    withinDeadline(readIndexerLag(services), DEADLINE),
    readOperator(services),
    withinDeadline(countJobs(services.db), DEADLINE),
  ]);
  const registry = new Registry();
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name: `buildstake_${name}`, help, labelNames, registers: [registry] });

  gauge('database_up', 'Whether the database answers').set(Number(counts !== null));
  gauge('chain_up', 'Whether any RPC endpoint answers').set(Number(operator !== null));
  gauge('operator_key', 'Whether this replica has the key that the contracts take').set(
    Number(hasKey(services, operator)),
  );
  if (operator) {
    gauge('operator_gas', "The operator's balance, in whole coins").set(
      Number(formatEther(operator.gas)),
    );
  }
  if (lag) gauge('indexed_block', 'The last block that is mirrored').set(lag.indexedBlock);
  if (lag && lag.blocksBehind !== null) {
    gauge('indexer_lag_blocks', 'Blocks that are not mirrored yet').set(lag.blocksBehind);
  }
  if (services.freeBytes) {
    gauge('disk_free_bytes', "Room on the embedded database's disk").set(services.freeBytes());
  }
  if (!counts) return registry;

  const waiting = gauge('jobs_waiting', 'Jobs that are due, running or to be retried', ['kind']);
  const failed = gauge('jobs_failed', 'Jobs that were given up', ['kind']);
  const overdue = gauge('jobs_overdue_seconds', 'The longest wait for a runner', ['kind']);
  const now = services.wallClock.now();
  for (const { kind, nextRunAt, ...count } of counts) {
    waiting.set({ kind }, count.waiting);
    failed.set({ kind }, count.failed);
    overdue.set({ kind }, Math.max(0, now - (nextRunAt?.getTime() ?? now)) / SECOND);
  }
  return registry;
}
