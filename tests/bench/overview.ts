import { startPostgres } from '#scripts/setup/postgres.js';
import { openPostgres } from '#server/platform/db/postgres.ts';
import { newOrganiser } from '#tests/server/support/console.ts';
import { startInProcess } from '#tests/server/support/in-process.ts';
import { type Figure, median, ms } from './figure.ts';
import { execute } from './lists/seed.ts';

const PEOPLE = 100_000;
const SAMPLES = 5;

/** Over 100 days, 60% draw five times, 40% stake five times, and 10% attest, join and submit. */
const ROWS = `
  insert into users (address, username, nickname, avatar, search_text, created_at)
    select '0x' || md5(n::text) || '00000000', 'user' || n, '', '', '', now() - (5 + n % 97) * interval '1 day'
    from generate_series(1, ${PEOPLE}) n;
  create temporary view acts as
    select id, serial, address, turn, created_at + turn * interval '1 day' as at,
      '0x' || md5(id::text || turn) || md5(address) as hash
    from generate_series(1, 5) turn, users where username like 'user%';
  insert into payouts (id, recipient, amount, gas, status)
    select hash, address, 1, 0, 'paid' from acts where serial % 10 < 6;
  insert into faucet_draws (payout_id, user_id, address, drawn_at)
    select hash, id, address, at from acts where serial % 10 < 6;
  insert into ledger (block, log_index, tx_hash, mined_at, type, account, amount)
    select serial, turn, hash, at, 'grant', address, 1 from acts where serial % 10 < 6 union all
    select serial, turn + 5, hash, at, 'stake', address, 1 from acts where serial % 10 < 4;
  set session_replication_role = replica;
  insert into attestations (holder, kind, mined_at, block)
    select address, 0, at, 1 from acts where serial % 10 = 0 and turn = 1;
  insert into builders (user_id, weekly_scores, build_index, active_score, joined_at)
    select id, '{}', 0, 0, at from acts where serial % 10 = 0 and turn = 1;
  insert into projects (owner_id, project_name, title, search_text, submitted_at, created_at)
    select id, hash, '', '', extract(epoch from at) * 1000, 0 from acts where serial % 10 = 0 and turn = 2`;

/** The app runs in this process, with no chain, over a PostgreSQL with its defaults. */
export async function measure(): Promise<Figure[]> {
  const { url, stop } = await startPostgres();
  const app = await startInProcess({}, (log) => openPostgres(url, log));
  try {
    const organiser = await newOrganiser(app);
    await execute(url, ROWS);
    await execute(url, 'vacuum analyze');
    const timed = async (work: () => Promise<unknown>) => {
      const samples = [];
      for (let taken = 0; taken < SAMPLES; taken++) {
        const start = performance.now();
        await work();
        samples.push(performance.now() - start);
      }
      return median(samples);
    };
    const time = await timed(async () => {
      const { totals } = await organiser.read('/api/admin/overview');
      if (totals.draw !== 0.6 * PEOPLE) throw new Error(`It counted ${JSON.stringify(totals)}.`);
    });
    const bare = await timed(() => execute(url, 'select count(distinct account) from ledger'));
    return [
      {
        name: 'The console’s overview: 100,000 people',
        value: ms(time),
        baseline: `Counting the ledger’s wallets: ${ms(bare)}`,
        target: '< 1 s',
        holds: time < 1000,
      },
    ];
  } finally {
    await app.close();
    await stop();
  }
}
