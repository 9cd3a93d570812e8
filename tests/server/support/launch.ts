import { join } from 'node:path';
import { pino } from 'pino';
import { startDemo } from '#server/demo/start.ts';
import { type Clock, systemClock } from '#server/platform/clock.ts';
import type { DemoData } from './data.ts';

/** Every test server also accepts this as an address of its page. */
export const EXTRA_ORIGIN = 'https://contest.example';

/** Starts the demo in this process. Unless given, its built page is `dist/` in the data folder: none, at first. */
export function launch(
  data: DemoData,
  wallClock: Clock = systemClock,
  distFolder = join(data.dataFolder, 'dist'),
) {
  return startDemo({
    ...data,
    port: 0,
    distFolder,
    origins: [EXTRA_ORIGIN],
    wallClock,
    log: pino({ level: process.env.TEST_LOG_LEVEL ?? 'silent' }),
    progress() {},
  });
}
