import { startPostgres } from '#scripts/setup/postgres.js';
import type { Figure } from '../figure.ts';
import { measureLoad } from './load.ts';
import { listsOf, measurePages, measureSearch, read } from './pages.ts';
import { execute, seed } from './seed.ts';
import { deployContest } from './site.ts';

const BUILDERS = 100_000;

/** Serves one contest at two sizes, each by the built server on a PostgreSQL with its defaults. */
export async function measure(): Promise<Figure[]> {
  const { url: postgres, stop: stopPostgres } = await startPostgres();
  const urlOf = (name: string) => new URL(name, postgres).href;
  const stops: (() => unknown)[] = [stopPostgres];
  try {
    await execute(postgres, 'create database small');
    const { serve } = await deployContest(urlOf('small'), stops);
    await execute(postgres, 'create database large template small');
    await Promise.all([seed(urlOf('small'), BUILDERS / 10), seed(urlOf('large'), BUILDERS)]);
    const [small, large] = [await serve(urlOf('small')), await serve(urlOf('large'))];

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
