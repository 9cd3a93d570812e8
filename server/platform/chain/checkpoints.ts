import { desc, gt, lt, sql } from 'drizzle-orm';
import { type Db, lockUntilCommit, onlyRow } from '../db/database.ts';
import { checkpoints } from './tables.ts';

export type Checkpoint = typeof checkpoints.$inferSelect;

/** A reorg that reaches past all of these is met by indexing from the start. */
const KEPT = 128;

/** Select it beside indexed values, and it is the block that they are true for. */
export const indexedBlock =
  sql`(select coalesce(max(kept.number), 0) from ${checkpoints} kept)`.mapWith(Number);

/** Keeps every indexer from committing until this transaction ends. */
export function holdIndexers(tx: Db): Promise<void> {
  return lockUntilCommit(tx, 'checkpoints');
}

export async function readIndexedBlock(db: Db): Promise<number> {
  return onlyRow(await db.select({ block: indexedBlock }).from(sql`(select 1) one_row`)).block;
}

/** Newest first. */
export function readCheckpoints(db: Db, limit = KEPT): Promise<Checkpoint[]> {
  return db.select().from(checkpoints).orderBy(desc(checkpoints.number)).limit(limit);
}

export async function addCheckpoint(tx: Db, checkpoint: Checkpoint): Promise<void> {
  await tx.insert(checkpoints).values(checkpoint).onConflictDoNothing();
  const oldestKept = tx
    .select({ number: checkpoints.number })
    .from(checkpoints)
    .orderBy(desc(checkpoints.number))
    .offset(KEPT - 1)
    .limit(1);
  await tx.delete(checkpoints).where(lt(checkpoints.number, oldestKept));
}

/** Runs `work` unless the newest checkpoint has changed: a lost connection takes its lock with it. */
export function commitFrom(
  db: Db,
  last: Checkpoint | undefined,
  work: (tx: Db) => Promise<void>,
): Promise<void> {
  return db.transaction(async (tx) => {
    await holdIndexers(tx);
    const [newest] = await readCheckpoints(tx, 1);
    if (newest?.hash === last?.hash) await work(tx);
  });
}

export async function dropCheckpointsAfter(tx: Db, block: number): Promise<void> {
  await tx.delete(checkpoints).where(gt(checkpoints.number, block));
}
