import { HOUR, MINUTE, SECOND } from '#domain/time.ts';
import type { CatchUp } from '../chain/indexer.ts';
import type { Services } from '../services.ts';
import { createLoop } from './loop.ts';
import { type JobHandler, runDueJobs, runJobsOf } from './runner.ts';

/** The loops that run beside the routes. Each can also be run once, by hand. */
export interface Background {
  catchUp: CatchUp;
  scan: Work['scan'];
  readIndexes: Work['readIndexes'];
  scoreScouts: Work['scoreScouts'];
  runJobs(): Promise<void>;
  remind: Work['remind'];
  sweep(): Promise<void>;
  start(): void;
  stop(): Promise<void>;
}

interface Work {
  catchUp: CatchUp;
  /** Reads who calls the projects' contracts. */
  scan(stopping?: AbortSignal): Promise<void>;
  /** Reads the build indexes that are due. */
  readIndexes(stopping?: AbortSignal): Promise<void>;
  /** Brings the scouts' scores and ranks up to date. */
  scoreScouts(stopping?: AbortSignal): Promise<void>;
  handlers: Record<string, JobHandler>;
  /** Tells people of what time has brought. */
  remind(): Promise<void>;
  /** Removes what has expired. */
  sweep(): Promise<void>;
}

export function createBackground(
  services: Services,
  { catchUp, scan, readIndexes, scoreScouts, handlers, remind, sweep }: Work,
): Background {
  const { chain, log } = services;
  const indexer = createLoop({
    name: 'The indexer',
    interval: chain.pollInterval,
    log,
    pass: catchUp,
  });
  const scanner = createLoop({
    name: 'The activity scanner',
    interval: 5 * chain.pollInterval,
    log,
    pass: scan,
  });
  // A loop for each kind, so that a queue of one holds up no other.
  const runners = Object.entries(handlers).map(([kind, handler]) =>
    createLoop({
      name: `The runner of ${kind} jobs`,
      interval: SECOND,
      log,
      pass: async (stopping) => void (await runJobsOf(services, kind, handler, stopping)),
    }),
  );
  const sweeper = createLoop({ name: 'The sweeper', interval: HOUR, log, pass: sweep });
  const scorer = createLoop({
    name: 'The build index',
    interval: 15 * SECOND,
    log,
    pass: readIndexes,
  });
  const ranker = createLoop({
    name: 'The scout score',
    interval: 5 * SECOND,
    restAfter: (took) => Math.min(4 * took, 5 * MINUTE),
    log,
    pass: scoreScouts,
  });
  const reminder = createLoop({ name: 'The reminders', interval: MINUTE, log, pass: remind });
  const loops = [indexer, scanner, ...runners, sweeper, scorer, ranker, reminder];
  for (const runner of runners) services.listen('jobs', runner.wake);
  // Joining, submitting and asking for a refresh all sound the first; a demo's clock, the second.
  services.listen('jobs', scorer.wake);
  services.listen('contest', scorer.wake);
  services.listen('contest', reminder.wake);
  return {
    catchUp,
    scan,
    readIndexes,
    scoreScouts,
    runJobs: () => runDueJobs(services, handlers),
    remind,
    sweep,
    start() {
      for (const loop of loops) loop.start();
    },
    async stop() {
      await Promise.all(loops.map((loop) => loop.stop()));
    },
  };
}
