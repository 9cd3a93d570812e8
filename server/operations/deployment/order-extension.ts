import { queueExtension } from '#server/contest/contest-end/extend.ts';
import type { Db } from '#server/platform/db/database.ts';
import { deployments } from './tables.ts';

/** Takes the file's end as the one to have. It does nothing if the contract has it. */
export function orderExtension(db: Db, endsAt: Date, wallNow: number): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.update(deployments).set({ endsAt });
    await queueExtension(tx, wallNow);
  });
}
