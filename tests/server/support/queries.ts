import type { Db } from '#server/platform/db/database.ts';

/** The statements that `work` has the server send outside transactions. */
export async function countQueries(db: Db, work: () => Promise<unknown>) {
  // A prepared statement keeps the logger that it was made with.
  const { logger } = (db._ as unknown as { session: { logger: { logQuery(): void } } }).session;
  const quiet = logger.logQuery;
  let count = 0;
  logger.logQuery = () => void count++;
  await work().finally(() => {
    logger.logQuery = quiet;
  });
  return count;
}
