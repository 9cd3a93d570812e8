import { monitorEventLoopDelay } from 'node:perf_hooks';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { DAY, MINUTE, WEEK } from '#domain/time.ts';
import { startPostgres } from '#scripts/setup/postgres.js';
import { hashOf } from '#server/identity/passport/hash.ts';
import { systemClock } from '#server/platform/clock.ts';
import { openPostgres } from '#server/platform/db/postgres.ts';
import { listen } from '#server/platform/http/listen.ts';
import { announceRanks } from '#server/scoring/leaderboards/announce.ts';
import { scoreScouts } from '#server/scoring/scouts/score-scouts.ts';
import { client } from '#tests/server/support/client.ts';
import { startInProcess } from '#tests/server/support/in-process.ts';
import { type Figure, median, ms, times } from './figure.ts';
import { meanwhile, type Stops, seconds } from './heavy/watch.ts';
import { execute, TOKEN } from './lists/seed.ts';

const SCOUTS = 100_000;
const POSITIONS = 10;
const BUILDERS = 1000;
const SAMPLES = 15;
const BOARD = '/api/leaderboards/scouts';
/** The contest's only whole week, which has just ended. */
const MONDAY = weekStartOf(Date.now()) - WEEK;

const at = (time: number) => `'${new Date(time).toISOString()}'::timestamptz`;
const userId = (n: string) => `md5('user' || ${n})::uuid`;
const wallet = (n: string) => `'0x' || md5('wallet' || ${n}) || '00000000'`;

/** The first users are builders too. In the week, a tenth of the positions lose half. */
const rows = (size: number) => `
  select setseed(0.5);
  update contests set started_at = ${at(MONDAY - DAY)}, ended_at = ${at(MONDAY + WEEK)};
  insert into users (id, address, username, nickname, avatar, search_text, created_at)
    select ${userId('n')}, ${wallet('n')}, 'scout' || n, 'Scout ' || n, '/avatars/' || n, '', now()
    from generate_series(1, ${size}) n;
  insert into github_accounts (user_id, github_id, login, account_created_at, linked_at)
    select id, serial, username, now(), now() from users;
  insert into logins (token_hash, user_id, expires_at)
    values ('${hashOf(TOKEN)}', ${userId(String(size / 2))}, now() + interval '1 day');
  insert into index_subjects (user_id, enrolled_at)
    select ${userId('n')}, 0 from generate_series(1, ${BUILDERS}) n;
  insert into index_weeks (subject_id, week_start, counts, effort, quality, impact, score,
      rules_version, evidence, is_frozen, turn, read_at)
    select id, ${MONDAY} - age * ${WEEK}::bigint, '{}', 0, 0, 0, round(random() * 100), 2, '{}', true, 1, 0
    from index_subjects, generate_series(0, 8) age;
  insert into positions (account, kind, target, amount)
    select ${wallet('n')}, 0, ${wallet(`1 + (n * 7 + pick * 97) % ${BUILDERS}`)}, ceil(random() * 500)::numeric * 1e18
    from generate_series(1, ${POSITIONS}) pick, generate_series(1, ${size}) n order by pick, n;
  insert into ledger (block, log_index, tx_hash, mined_at, type, account, amount, kind, target)
    select id, 0, '0x', ${at(MONDAY - DAY)}, 'stake', account, amount * (1 + (id % 10 = 0)::int), kind, target
    from positions union all
    select id + ${size * POSITIONS}, 0, '0x', ${at(MONDAY + DAY)}, 'unstake', account, amount, kind, target
    from positions where id % 10 = 0`;

async function siteOf(postgres: string, size: number, stops: Stops) {
  const url = new URL(`scouts_${size}`, postgres).href;
  await execute(postgres, `create database scouts_${size}`);
  const app = await startInProcess({}, (log) => openPostgres(url, log));
  const listener = await listen('127.0.0.1', 0, systemClock);
  listener.answerWith(app.fetch);
  stops.push(app.close, () => listener.close(0));
  await execute(url, rows(size));
  await execute(url, 'vacuum analyze');
  await execute(url, 'checkpoint');
  return { ...app, size, reader: client(`http://127.0.0.1:${listener.port}`, TOKEN) };
}

type Site = Awaited<ReturnType<typeof siteOf>>;

async function watched(site: Site, work: () => Promise<unknown>) {
  const delays = monitorEventLoopDelay();
  delays.enable();
  const calls = ['/api/contests/current', BOARD].map((path) => () => site.reader.send('GET', path));
  const seen = await meanwhile(calls, work);
  delays.disable();
  return { ...seen, longestPause: delays.max / 1e6 };
}

/** Asks the two sites in turn, so that whatever disturbs the machine disturbs both. */
async function measurePage(sites: Site[], depth: string, share: number): Promise<Figure> {
  const samples = sites.map(() => [] as number[]);
  for (let round = -3; round < SAMPLES; round++) {
    for (const [place, { size, reader }] of sites.entries()) {
      const start = performance.now();
      const page = await reader.read(
        `${BOARD}?page_size=50&page=${Math.max(1, (size / 50) * share)}`,
      );
      if (round >= 0) samples[place].push(performance.now() - start);
      if (page.total !== size || page.data.length !== 50 || page.mine.length !== 1) {
        throw new Error(`The board of ${size} scouts is not whole.`);
      }
    }
  }
  const [small, large] = samples.map(median);
  return {
    name: `100,000 scouts: ${depth} page`,
    value: `${ms(large)}, ${times(large / small)}`,
    baseline: `10,000: ${ms(small)}`,
    target: '≤ 2×',
    holds: large <= 2 * small,
  };
}

/** The app runs in this process, with no chain, over a PostgreSQL with its defaults. */
export async function measure(): Promise<Figure[]> {
  const { url, stop } = await startPostgres();
  const stops: Stops = [stop];
  try {
    const sites = await Promise.all([SCOUTS / 10, SCOUTS].map((size) => siteOf(url, size, stops)));
    const [small, large] = sites;
    const few = await watched(small, () => scoreScouts(small.services));
    const many = await watched(large, () => scoreScouts(large.services));
    const figures: Figure[] = [
      {
        name: 'Scoring and ranking a week: 100,000 scouts',
        value: seconds(many.took),
        baseline: `10,000: ${seconds(few.took)}`,
        target: '< 60 s',
        holds: many.took < MINUTE,
      },
      await measurePage(sites, 'first', 0),
      await measurePage(sites, 'middle', 0.5),
      await measurePage(sites, 'last', 1),
    ];
    const idle = await watched(large, () => new Promise((resolve) => setTimeout(resolve, 2000)));
    const telling = await watched(large, () => announceRanks(large.services));
    for (const [name, seen] of [
      ['scoring', many],
      [`telling their ranks, for ${seconds(telling.took)}`, telling],
    ] as const) {
      figures.push({
        name: `Slowest request while ${name}`,
        value: `${ms(seen.worst)}, of ${seen.statuses.length}; longest pause ${ms(seen.longestPause)}`,
        baseline: `Idle: ${ms(idle.worst)}`,
        target: '< 1 s',
        holds: seen.isWell && seen.worst < 1000,
      });
    }
    return figures;
  } finally {
    for (const end of stops.reverse()) await end();
  }
}
