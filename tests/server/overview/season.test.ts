import { eq } from 'drizzle-orm';
import { zeroAddress } from 'viem';
import { beforeEach, describe, expect, it } from 'vitest';
import { DAY } from '#domain/time.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { applySettings } from '#server/operations/deployment/apply-settings.ts';
import { deployments } from '#server/operations/deployment/tables.ts';
import { settingsSchema } from '#server/operations/settings/schema.ts';
import { templateFor } from '#server/operations/settings/template.ts';
import { users } from '#server/people/profiles/tables.ts';
import { newOrganiser } from '../support/console.ts';
import { useOwnApp } from '../support/own-app.ts';
import { ok } from '../support/projects.ts';
import { newAccount } from '../support/users.ts';

const app = useOwnApp();
let organiser: Awaited<ReturnType<typeof newOrganiser>>;

const set = (address: string, isOrganiser: boolean, by = organiser) =>
  by.post('/api/admin/organisers', { address, organiser: isOrganiser, reason: 'Agreed' });
const listed = async () => (await readContestRow(app.db)).organisers;
const log = async (by = organiser) => (await by.read('/api/admin/audit-log')).data.reverse();

beforeEach(async () => {
  await app.reset();
  organiser = await newOrganiser(app);
});

it('has a stage of its own before the start', async () => {
  const stage = async () => (await organiser.read('/api/admin/results')).stage;
  await app.db.update(contests).set({ startedAt: new Date(app.clock.now() + 13 * DAY) });
  expect(await stage()).toBe('upcoming');
  app.clock.advance(13 * DAY);
  expect(await stage()).toBe('ongoing');
});

describe('organisers', () => {
  it('are added and removed at once, and logged once', async () => {
    const other = await app.signIn(newAccount().address);
    for (const address of [other.address.toLowerCase(), other.address])
      await ok(set(address, true));
    expect((await other.read('/api/admin/organisers')).data).toMatchObject(
      [organiser, other].map(({ id, address }) => ({ address, user: { id } })),
    );
    await ok(set(organiser.address, false, other));
    expect((await organiser.send('GET', '/api/admin/organisers')).status).toBe(403);
    expect(await log(other)).toMatchObject([
      { action: 'organiser.add', actor: { id: organiser.id }, reason: 'Agreed' },
      { action: 'organiser.remove', target: expect.stringContaining(organiser.address) },
    ]);
  });

  it('keep one who has signed in, also when two leave together', async () => {
    const { address } = newAccount();
    await ok(set(address, true));
    expect((await set(organiser.address, false)).body.code).toBe('last_organiser');
    const both = [organiser, await app.signIn(address)];
    const replies = await Promise.all(both.map((one) => set(one.address, false, one)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
    expect(await listed()).toHaveLength(1);
  });

  it('take no banned account', async () => {
    const { id, address } = await app.newUser();
    await app.db.update(users).set({ isBanned: true }).where(eq(users.id, id));
    expect((await set(address, true)).body.detail[0]).toContain('is banned');
    expect(await listed()).toEqual([organiser.address]);
  });
});

describe('a start', () => {
  const choices = { title: 'Jam', url: 'https://jam.example', chain: 97, prize: 500, scouts: 9 };
  const file = () => templateFor({ ...choices, organiser: [organiser.address] }, 0);
  const start = (keys: object = {}) =>
    applySettings(app.db, settingsSchema.parse({ ...file(), ...keys }), app.clock.now());

  beforeEach(async () => {
    await app.db.insert(deployments).values({ chainId: 97, operator: zeroAddress, firstBlock: 0 });
    await start();
  });

  it('logs each setting that changed, once, and no secret', async () => {
    const changed = {
      max_submissions: 5,
      faucet: { ...file().faucet, amount: 20.5 },
      server: { port: 9 },
      chain: { id: 97, rpc_urls: ['https://node.example/hidden-key'] },
      mail: { smtp_url: 'smtp://me:hidden-word@mail.example:587' },
    };
    await Promise.all([start(changed), start(changed)]);
    const entries = await log();
    expect(entries[0]).toMatchObject({ action: 'settings.change', actor: { username: 'system' } });
    expect(entries.map(({ target }) => target)).toEqual([
      'max_submissions from 3 to 5',
      'faucet.amount from 1000 to 20.5',
      expect.stringMatching(/^chain.rpc_urls from .* to \["node.example"\]$/),
      'mail.smtp_url from nothing to "mail.example:587"',
    ]);
    expect(JSON.stringify(await app.db.select().from(deployments))).not.toContain('hidden');
  });

  it('keeps the console’s organisers, and adds and removes those whom the file does', async () => {
    const [added, inFile] = [await app.signIn(newAccount().address), newAccount().address];
    await ok(set(added.address, true));
    await ok(set(organiser.address, false));
    await start();
    expect(await listed()).toEqual([added.address]);
    await start({ organisers: [organiser.address, inFile] });
    expect(await listed()).toEqual([added.address, inFile]);
    await start();
    expect(await listed()).toEqual([added.address]);
    expect((await log(added)).slice(2)).toMatchObject([
      { action: 'organiser.add', target: inFile },
      { action: 'organiser.remove', target: inFile },
    ]);
  });
});

it('names the missions that are set to nothing, so that no preview shows them', async () => {
  const missionRewards = { builder_growth: { prize: 0, bp: 0 } };
  await app.db.update(contests).set({ missionRewards });
  const { not_offered } = await (await app.signIn()).read('/api/missions/start-time');
  expect(not_offered).toEqual(['builder_growth']);
});
