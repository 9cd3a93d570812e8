import { afterAll, beforeAll, inject } from 'vitest';
import type { Demo } from '#server/demo/start.ts';
import { createData, type DemoData, removeData } from './data.ts';
import { launch } from './launch.ts';
import { stillClock } from './still-clock.ts';

interface OwnDemo extends Demo {
  data: DemoData;
  wallClock: ReturnType<typeof stillClock>;
  restart(whileStopped?: () => Promise<void>): Promise<void>;
}

/**
 * A demo for this file alone, with its own database, chain and clock. Its indexer and jobs run
 * only when a test calls them, so that each test decides what happens in which order.
 */
export function useOwnDemo() {
  const own = {
    wallClock: stillClock(Date.now()),
    async restart(whileStopped) {
      await own.stop();
      await whileStopped?.();
      await start();
    },
  } as OwnDemo;

  async function start() {
    Object.assign(own, await launch(own.data, own.wallClock));
    await own.background.stop();
  }

  beforeAll(async () => {
    own.data = await createData(inject('seededData'));
    await start();
  });
  afterAll(async () => {
    await own.stop();
    await removeData(own.data);
  });
  return own;
}
