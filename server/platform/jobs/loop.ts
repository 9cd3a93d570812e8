import type { Logger } from 'pino';

export interface Loop {
  start(): void;
  /** Runs the next pass now, or right after the one under way. */
  wake(): void;
  /** Resolves once the pass under way has ended. */
  stop(): Promise<void>;
}

interface LoopSettings {
  name: string;
  interval: number;
  /** For a pass that can be long: how long to rest after one that took so long, if above `interval`. */
  restAfter?(took: number): number;
  log: Logger;
  pass(stopping: AbortSignal): Promise<void>;
}

/** Repeats a pass in the background. Passes never overlap, and a failure is logged once. */
export function createLoop({ name, interval, restAfter, log, pass }: LoopSettings): Loop {
  let run: { stopper: AbortController; ended: Promise<void> } | undefined;
  let woken = false;
  let endPause = (): void => {};

  async function repeat(stopping: AbortSignal): Promise<void> {
    let failing = false;
    while (!stopping.aborted) {
      woken = false;
      const start = performance.now();
      try {
        await pass(stopping);
        failing = false;
      } catch (err) {
        if (!failing) log.error({ err }, `${name} failed and will keep trying`);
        failing = true;
      }
      const rest = Math.max(interval, restAfter?.(performance.now() - start) ?? 0);
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, woken ? 0 : rest);
        endPause = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  }

  function wake(): void {
    woken = true;
    endPause();
  }

  return {
    wake,
    start() {
      if (run) return;
      const stopper = new AbortController();
      run = { stopper, ended: repeat(stopper.signal) };
    },
    async stop() {
      run?.stopper.abort();
      wake();
      await run?.ended;
      run = undefined;
    },
  };
}
