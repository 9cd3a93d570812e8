import type { Db } from '#server/platform/db/database.ts';

/** The statements that `work` has the server send outside transactions. */
export async function countQueries(db: Db, work: () => Promise<unknown>) {
  const { session } = db._ as unknown as { session: { logger: object } };
  const quiet = session.logger;
  let count = 0;
  session.logger = { logQuery: () => count++ };
  await work().finally(() => {
    session.logger = quiet;
  });
  return count;
}
