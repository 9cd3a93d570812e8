import { statfsSync } from 'node:fs';
import type { PGlite } from '@electric-sql/pglite';
import { FREE_FOR_WRITES } from '#domain/limits.ts';
import { DISK_FULL } from './outage.ts';

const READ_ONLY = '25006';

export function freeBytesIn(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/**
 * PostgreSQL cannot go on once its log fails to grow. So while the disk is nearly full, the database
 * is read-only, and a write fails as it would on a full disk.
 */
export function refuseWritesWhenFull(client: PGlite, freeBytes: () => number): void {
  let isReadOnly = false;

  function explain(error: Error): never {
    const refusal = Object(error.cause ?? error);
    if (refusal.code === READ_ONLY) {
      refusal.code = DISK_FULL;
      refusal.message = `The database’s disk has under ${FREE_FOR_WRITES / 1e6} MB free. Make room on it.`;
    }
    throw error;
  }

  async function guarded<Result>(work: () => Promise<Result>): Promise<Result> {
    const isFull = freeBytes() < FREE_FOR_WRITES;
    if (isFull !== isReadOnly) {
      isReadOnly = isFull;
      await client.exec(`set default_transaction_read_only = ${isFull}`);
    }
    return work().catch(explain);
  }

  const [query, transaction] = [client.query.bind(client), client.transaction.bind(client)];
  client.query = (...given) => guarded(() => query(...given));
  client.transaction = (work) => guarded(() => transaction(work));
}
