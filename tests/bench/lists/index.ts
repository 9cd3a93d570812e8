import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startPostgres } from '#scripts/setup/postgres.js';
import { systemClock } from '#server/platform/clock.ts';
import { listen } from '#server/platform/http/listen.ts';
import type { Figure } from '../figure.ts';
import { measureLoad } from './load.ts';
import { listsOf, measurePages, measureSearch, read } from './pages.ts';
import { execute, seed } from './seed.ts';
import { deployContest } from './site.ts';

const BUILDERS = 100_000;

/** The day's backup would otherwise run beside the first cases, and on the large site for longer. */
async function switchOffBackups(folder: string) {
  const file = join(folder, 'buildstake.json');
  const settings = JSON.parse(await readFile(file, 'utf8'));
  await writeFile(file, JSON.stringify({ ...settings, backups: { keep: 0 } }));
}

/** Serves one contest at two sizes, each by the built server on a PostgreSQL with its defaults. */
export async function measure(): Promise<Figure[]> {
  const { url: postgres, stop: stopPostgres } = await startPostgres();
  const urlOf = (name: string) => new URL(name, postgres).href;
  const stops: (() => unknown)[] = [stopPostgres];
  try {
    await execute(postgres, 'create database small');
    const { serve, cwd } = await deployContest(urlOf('small'), stops);
    await switchOffBackups(cwd);
    // The contracts hold none of the generated stakes, so a server that reached them would drop those.
    const noChain = await listen('127.0.0.1', 0, systemClock);
    stops.push(() => noChain.close(0));
    const apart = { BUILDSTAKE_RPC_URLS: `http://127.0.0.1:${noChain.port}` };
    await execute(postgres, 'create database large template small');
    await Promise.all([seed(urlOf('small'), BUILDERS / 10), seed(urlOf('large'), BUILDERS)]);
    const [small, large] = [await serve(urlOf('small'), apart), await serve(urlOf('large'), apart)];

    const { user_directory_uuid } = await read(large, '/api/contests/current');
    const directory = `/api/event/events-all/${user_directory_uuid}/users/`;
    const lists = listsOf(directory);
    return [
      ...(await measurePages(small, large, lists)),
      ...(await measureSearch(small, large, lists)),
      ...(await measureLoad(large, directory)),
    ];
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}
