import { readMigrationFiles } from 'drizzle-orm/migrator';
import { parseEther } from 'viem';
import { expect, test } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { openKeystore } from '#server/operations/settings/keystore.ts';
import { readSettings } from '#server/operations/settings/read-settings.ts';
import { migrationSettings } from '#server/platform/db/migration-settings.ts';
import { facts, readReleased, releasedPath } from '#tests/fixtures/released/read.ts';

// Databases and backups know a migration by its stamp alone, so an edit would never reach them.
test('released migrations keep their text, their stamps and their order', () => {
  const released = [
    [1798187376187, '128d6256f910195084274be5b31029c28fc1b0101c97353d86f4a8183f4e3bad'],
    [1798189314124, 'fecdbcb62cec5b1ffaf37ae0a9a6ae32061af7551c7f24566eaa040562c50071'],
    [1798212319266, '963d75f3f0b8d6cf1b4305a8d1675ccd4e9e5c2ed72d49c2234ce2b7b873bda0'],
    [1798220226315, 'f640094488270b71b7b098bf8a709cdef6a0991cd2e5adbb1fc2c3266d57950f'],
  ];
  const today = readMigrationFiles(migrationSettings).map((file) => [file.folderMillis, file.hash]);
  expect(today.slice(0, released.length)).toEqual(released);
});

test('the settings that the released init wrote keep every value', async () => {
  const written = JSON.parse(`${readReleased('buildstake.json')}`);
  const settings = await readSettings(releasedPath('buildstake.json'));
  expect(settings).toMatchObject({
    ...written,
    starts_at: new Date(written.starts_at),
    ends_at: new Date(written.ends_at),
    chain: { network: { chain_id: written.chain.id }, rpcUrls: written.chain.rpc_urls },
    rewards: { ...written.rewards, initial_reward: 100n * BP, weekly_budget: 101_000n * BP },
    faucet: {
      ...written.faucet,
      amount: 1000n * BP,
      gas: parseEther('0.002'),
      daily_gas: parseEther('0.2'),
    },
  });
});

test('the released operator keystore opens to the same operator', async () => {
  const { address } = await openKeystore(releasedPath('operator.keystore.json'), facts.password);
  expect(address).toBe(facts.operator);
}, 60_000);
