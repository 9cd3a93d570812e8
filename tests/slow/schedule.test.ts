import { afterEach, expect, it } from 'vitest';
import { fromSeconds, inSeconds } from '#server/platform/chain/deploy.ts';
import { client } from '#tests/server/support/client.ts';
import { signIn } from '#tests/server/support/users.ts';
import { PATIENT, preparedContest, refusal } from './support/deployed.ts';
import { cleanUpAfterOrganisers, type Organiser } from './support/organiser.ts';
import { outage, useOutside } from './support/outside.ts';

const outside = useOutside();
cleanUpAfterOrganisers();

afterEach(() => {
  outside.chain.interfere = undefined;
});

const DATES = ['--starts', '2090-01-01', '--ends', '2090-01-08'];
const set = (organiser: Organiser, keys: object) =>
  organiser.edit((settings) => Object.assign(settings, keys));
const endAt = async (url: string) => (await client(url).read('/api/contests/current')).ended_at;

it('funds rewards from starts_at, which a later change of the file does not move', async () => {
  const { organiser, staking, serve } = await preparedContest(outside, ...DATES);
  await organiser.edit(({ rewards }) => Object.assign(rewards, { weekly_budget: 604_800 }));
  expect(await organiser.run(['deploy', '--yes'])).toMatch(
    /Rewards begin +Sun, 01 Jan 2090.*Reward budget +604,800.00 BP/s,
  );
  const { read } = await staking();
  expect(fromSeconds(await read.startsAt())).toEqual(new Date('2090-01-01'));
  expect([await read.budget(), await read.emitted()]).toEqual([604_800n * 10n ** 18n, 0n]);

  await set(organiser, { starts_at: '2090-01-03' });
  expect(await organiser.run(['doctor'])).toContain('Rewards run from 2090-01-01T00:00:00Z');
  const { started_at } = await client((await serve()).url).read('/api/contests/current');
  expect(started_at).toBe('2090-01-03T00:00:00.000Z');
});

it('moves the end when ends_at is later, and refuses what the contracts would', async () => {
  const { organiser, staking, serve } = await preparedContest(outside, ...DATES);
  await organiser.run(['deploy', '--yes']);
  await set(organiser, { ends_at: '2090-02-01' });
  outside.chain.interfere = outage;
  expect(await organiser.attempt(['serve'])).toEqual(refusal(2, 'the chain is not answering'));
  outside.chain.interfere = undefined;

  const { url, stop } = await serve();
  await expect.poll(() => endAt(url), PATIENT).toBe('2090-02-01T00:00:00.000Z');
  expect(fromSeconds(await (await staking()).read.endsAt())).toEqual(new Date('2090-02-01'));
  await stop();
  await set(organiser, { ends_at: '2090-01-08' });
  expect(await organiser.attempt(['serve'])).toEqual(
    refusal(2, 'ends_at must be 2090-02-01T00:00:00Z'),
  );
});

it('keeps the console’s later end when it starts with the old file', async () => {
  const { organiser, wallet, serve } = await preparedContest(outside, ...DATES);
  await organiser.run(['deploy', '--yes']);
  const keyless = await serve({ BUILDSTAKE_KEYSTORE_PASSWORD: undefined });
  const ends_at = '2090-02-01T00:00:00.000Z';
  const user = await signIn(keyless.url, wallet);
  expect((await user.post('/api/admin/extension', { ends_at, reason: 'Asked' })).status).toBe(200);
  await keyless.stop();
  // Once while it waits to be sent, and once after.
  for (const _start of [1, 2]) {
    const { url, stop } = await serve();
    await expect.poll(() => endAt(url), PATIENT).toBe(ends_at);
    await stop();
  }
});

it('refuses an extension that cannot be funded', async () => {
  const { organiser } = await preparedContest(outside, ...DATES);
  await organiser.edit(({ rewards }) => Object.assign(rewards, { weekly_budget: 1_000_000_000 }));
  await organiser.run(['deploy', '--yes']);
  await set(organiser, { ends_at: '2099-01-01' });
  expect(await organiser.attempt(['serve'])).toEqual(refusal(2, 'so long a contest'));
  expect(await organiser.attempt(['doctor'])).toEqual(refusal(1, 'so long a contest'));
});

// Last, because it moves the chain's clock.
it('does not revive a contest that ended while its extension waited for the key', async () => {
  const { organiser, wallet, serve } = await preparedContest(outside, ...DATES);
  await organiser.run(['deploy', '--yes']);
  await set(organiser, { ends_at: '2090-02-01' });
  await (await serve({ BUILDSTAKE_KEYSTORE_PASSWORD: undefined })).stop();
  const { controls } = outside.chain;
  await controls.setNextBlockTimestamp({ timestamp: inSeconds(new Date('2090-01-08')) });
  await controls.mine({ blocks: 1 });

  const { url, stop } = await serve();
  const user = await signIn(url, wallet);
  const failure = async () => (await user.read('/api/admin/health')).latest_failures[0]?.error;
  await expect.poll(failure, PATIENT).toContain('the contest has ended');
  expect(await endAt(url)).toBe('2090-01-08T00:00:00.000Z');
  await stop();
  await set(organiser, { ends_at: '2090-03-01' });
  expect(await organiser.attempt(['serve'])).toEqual(
    refusal(2, 'the contest has ended, and cannot be revived. Put 2090-01-08T00:00:00Z back'),
  );
});
