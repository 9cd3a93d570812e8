import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { createTestClient, http, publicActions } from 'viem';
import { MINUTE, SECOND } from '#domain/time.ts';
import { takeTurns } from '#server/platform/db/turns.ts';
import { type AnvilProcess, spawnAnvil } from './anvil-process.ts';

export const LOCAL_CHAIN_ID = 31337;

const FLAGS = [
  ...['--host', '127.0.0.1', '--no-cors', '--chain-id', String(LOCAL_CHAIN_ID)],
  // Without a limit, anvil spills old states into the home folder.
  ...['--hardfork', 'cancun', '--prune-history', '256'],
];

function controlsFor(url: string) {
  const transport = http(url, { timeout: MINUTE, retryCount: 0, maxResponseBodySize: false });
  return createTestClient({ mode: 'anvil', transport, cacheTime: 0 }).extend(publicActions);
}

export interface LocalChain {
  url: string;
  controls: ReturnType<typeof controlsFor>;
  /** Resolves if anvil ends without being asked to. */
  crashed: Promise<void>;
  /** Mines a block at `time`, or at the last block's time if that is later. Time runs on from it. */
  mineAt(time: number): Promise<void>;
  /** Writes the state to its file, if a block has been mined since the last time. */
  save(): Promise<void>;
  /** Starts an empty chain at the same address, with its first block at `time`. */
  startOver(time: number): Promise<void>;
  stop(): Promise<void>;
}

/** Resumes from `stateFile`, if there is one. */
export async function startLocalChain(stateFile: string): Promise<LocalChain> {
  const inTurn = takeTurns();
  let running: AnvilProcess | undefined;
  let savedHead: string | undefined;
  let reportCrash = (): void => {};

  async function launch(port: string, args: string[]): Promise<string> {
    const anvil = await spawnAnvil([...FLAGS, '--port', port, ...args]);
    running = anvil;
    void anvil.ended.then(() => {
      if (running !== anvil) return;
      running = undefined;
      reportCrash();
    });
    return anvil.url;
  }

  async function halt(): Promise<void> {
    const anvil = running;
    running = undefined;
    await anvil?.stop();
  }

  // anvil's own `--state` can leave an empty file after a crash; a rename cannot.
  async function save(): Promise<void> {
    const { hash } = running ? await controls.getBlock() : { hash: savedHead };
    if (hash === savedHead) return;
    const packed = Buffer.from((await controls.dumpState()).slice(2), 'hex');
    await writeFile(`${stateFile}.new`, await promisify(gunzip)(packed), { flush: true });
    await rename(`${stateFile}.new`, stateFile);
    savedHead = hash;
  }

  const url = await launch('0', existsSync(stateFile) ? ['--load-state', stateFile] : []);
  const controls = controlsFor(url);
  return {
    url,
    controls,
    crashed: new Promise((resolve) => {
      reportCrash = resolve;
    }),
    mineAt: (time) =>
      inTurn('mine', async () => {
        const last = Number((await controls.getBlock()).timestamp);
        const seconds = Math.max(last, Math.floor(time / SECOND));
        await controls.request({ method: 'evm_setTime', params: [seconds] } as never);
        await controls.mine({ blocks: 1 });
      }),
    save: () => inTurn('state', save),
    startOver: (time) =>
      inTurn('state', async () => {
        await halt();
        await rm(stateFile, { force: true });
        await launch(new URL(url).port, ['--timestamp', String(Math.floor(time / SECOND))]);
      }),
    stop: () => inTurn('state', () => save().finally(halt)),
  };
}
