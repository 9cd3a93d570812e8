// The released demo's backup has no claim and no settlement, so these rows are written as 0.1.0 did.
import { PGlite } from '@electric-sql/pglite';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { expect, it, onTestFinished } from 'vitest';
import { migrationSettings } from '#server/platform/db/migration-settings.ts';

const RELEASED_MIGRATIONS = 4;
const WALLET = '0xAB12cD34EFab12CD34EFab12CD34EFaB12Cd34EF';
const CLAIMS = [
  [10, null],
  [0, 'The prize needs a GitHub account, linked before you claim. Without one, this pays BP only.'],
  [0, 'kiln is less than 30 days old. A claim before then pays BP only.'],
  [0, 'The organiser has excluded this account from prizes, so this pays BP only.'],
];

const TURNS = 'select turn_at from buildstake.index_subjects';

/** Resolves to a way to ask the migrated database. */
async function upgrade(sheets?: object[]) {
  const db = await PGlite.create();
  onTestFinished(() => db.close());
  const steps = readMigrationFiles(migrationSettings).map(({ sql }) => sql.join('\n'));
  for (const step of steps.slice(0, RELEASED_MIGRATIONS)) await db.exec(step);
  await db.query(
    `insert into buildstake.users (address, username, nickname, avatar, search_text, created_at)
     values (lower($1), 'fern', '', '', '', now())`,
    [WALLET],
  );
  for (const [at, claim] of CLAIMS.entries()) {
    await db.query(
      `insert into buildstake.mission_claims
         (user_id, mission_id, name, prize, bp, prize_credited, prize_note, claimed_at)
       select id, $1, 'builder_starter', 10, 0, $2, $3, now() from buildstake.users`,
      [`mission-${at}`, ...claim],
    );
  }
  // Both were read to the end, and the second has deleted their account.
  await db.exec(`
    insert into buildstake.users (username, nickname, avatar, search_text, created_at)
      values ('gone', '', '', '', now());
    insert into buildstake.builders (user_id, weekly_scores, build_index, active_score, has_left, joined_at)
      select id, '{}', 0, 0, username = 'gone', now() from buildstake.users;
    insert into buildstake.index_subjects (user_id, enrolled_at) select id, 7 from buildstake.users`);
  if (sheets) {
    await db.query('insert into buildstake.settlements values (1, now(), $1)', [sheets]);
    await db.exec(`
      insert into buildstake.audit_log (actor_id, at, action, target, reason)
        select id, 0, 'results.settle', '', 'All checked' from buildstake.users limit 1;
      insert into buildstake.contests (name, title, content, started_at, ended_at, tracks, max_submissions,
        deployment, emission_rate, emission_cap, faucet_amount, faucet_gas, faucet_daily_gas)
      values ('jam', '', '{"title":"Jam","prize_currency":"BNB"}', now(), now(), '[]', 1, '{}', 0, 0, 0, 0, 0)`);
  }
  for (const step of steps.slice(RELEASED_MIGRATIONS)) await db.exec(step);
  return async (query: string) => (await db.query(query, [], { rowMode: 'array' })).rows;
}

it('keeps released credit firm, holds what lacked only a GitHub account, and reads the entrants again', async () => {
  const ask = await upgrade();
  expect(await ask(TURNS)).toEqual([[7]]);
  expect(
    await ask('select is_firm, is_held from buildstake.mission_claims order by mission_id'),
  ).toEqual([
    [true, false],
    [false, true],
    [false, true],
    [false, false],
  ]);
});

it('leaves a released settlement as it is, and owes what its payouts say', async () => {
  const sheets = [
    { file: 'builders.csv', cells: [[WALLET, 'fern']] },
    {
      file: 'prize-ledger.csv',
      cells: [
        ['', 'fern', WALLET, '', 'mission-0', '0', '10', 'USDT', '', 'no', 'no', 'no'],
        ['', 'fern', WALLET, '', 'mission-1', '0', '5', 'USDT', '', 'no', 'no', 'yes'],
        ['', 'moss', '0xBB', '', 'mission-0', '0', '10', 'USDT', '', 'no', 'yes', 'no'],
      ],
    },
    { file: 'payouts.csv', cells: [[WALLET, '10', 'USDT', 'fern']] },
  ];
  const ask = await upgrade(sheets);
  expect(await ask(TURNS)).toEqual([[null]]);
  expect(await ask('select id, sheets, statuses, reason from buildstake.settlements')).toEqual([
    [1, sheets, { '0xbb': 'excluded' }, 'All checked'],
  ]);
  expect(
    await ask('select settled_credit from buildstake.mission_claims order by mission_id limit 2'),
  ).toEqual([[10], [0]]);
  expect(await ask(`select content::jsonb from buildstake.contests`)).toEqual([
    [{ title: 'Jam', prize_currency: 'USDT' }],
  ]);
  expect(await ask('select 1 from buildstake.mission_claims where is_held')).toEqual([]);
  expect(
    await ask('select amount, currency, address, given_late_at from buildstake.settled_shares'),
  ).toEqual([['10000000000000000000', 'USDT', WALLET.toLowerCase(), null]]);
});
