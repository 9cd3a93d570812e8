import type { Logger } from 'pino';
import { SECOND } from '#domain/time.ts';
import { withinDeadline } from '#server/platform/vitals/deadline.ts';

/** Under the 30 seconds that Kubernetes waits before it kills. */
const GRACE = 25 * SECOND;

interface Running {
  listener: { close(grace: number): Promise<void> };
  app: { stop(): Promise<void> };
  database: { close(): Promise<void> };
  log: Logger;
}

/**
 * Takes no new connection or job, lets those under way finish, and closes the database. Exit
 * afterwards: a job that outlasts the grace is still running, and is taken over when its lease ends.
 */
export async function shutDown({ listener, app, database, log }: Running): Promise<void> {
  log.info('Stopping');
  const finished = Promise.all([app.stop(), listener.close(GRACE)]);
  if (await withinDeadline(finished, GRACE + SECOND)) {
    await withinDeadline(database.close(), 2 * SECOND);
    log.info('Stopped');
  } else {
    log.warn('Stopped with work under way, which the next runner will take over');
  }
}
