import { SECOND } from '../../domain/time.ts';
import type { CatchUp } from '../chain/indexer.ts';
import type { Services } from '../services.ts';
import { createLoop } from './loop.ts';
import { type JobHandler, runDueJobs } from './runner.ts';

/** The indexer and the job runner. Each can also be run once, by hand. */
export interface Background {
  catchUp: CatchUp;
  runJobs(): Promise<void>;
  start(): void;
  stop(): Promise<void>;
}

export function createBackground(
  services: Services,
  catchUp: CatchUp,
  handlers: Record<string, JobHandler>,
): Background {
  const { chain, log } = services;
  const runJobs = (stopping?: AbortSignal): Promise<void> =>
    runDueJobs(services, handlers, stopping);
  const indexer = createLoop({
    name: 'The indexer',
    interval: chain.pollInterval,
    log,
    pass: catchUp,
  });
  const runner = createLoop({ name: 'The job runner', interval: SECOND, log, pass: runJobs });
  services.listen('jobs', runner.wake);
  return {
    catchUp,
    runJobs,
    start() {
      indexer.start();
      runner.start();
    },
    async stop() {
      await Promise.all([indexer.stop(), runner.stop()]);
    },
  };
}
