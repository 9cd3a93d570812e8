// `serve` and `doctor` over one deployed contest. Each test leaves it as it found it.
import { chmod, readdir } from 'node:fs/promises';
import type { Address } from 'viem';
import { afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { client } from '#tests/server/support/client.ts';
import { newAccount, signIn } from '#tests/server/support/users.ts';
import { PATIENT, refusal } from './support/deployed.ts';
import { cleanUpAfterOrganisers, newOrganiser, type Organiser } from './support/organiser.ts';
import { outage, query, startChain, useOutside } from './support/outside.ts';

const outside = useOutside();
cleanUpAfterOrganisers();

let databaseUrl: string;
let organiser: Organiser;
let operator: Address;

beforeAll(async () => {
  databaseUrl = await outside.newDatabase();
  organiser = await newOrganiser(outside, databaseUrl);
  const flags = ['--ends', '2099-01-01', '--organiser', newAccount().address];
  operator = (await organiser.prepare(...flags)).address;
  await organiser.run(['deploy', '--yes']);
});

afterEach(() => {
  outside.chain.interfere = undefined;
});

const change = async (edit: Parameters<Organiser['edit']>[0]) =>
  onTestFinished(await organiser.edit(edit));

async function otherChain(chainId: number) {
  const chain = await startChain(chainId);
  onTestFinished(chain.stop);
  return chain.url;
}

describe('serve', () => {
  it('starts several replicas at once, with the file’s changes', async () => {
    await change((settings) => Object.assign(settings, { title: 'Second title', feed: false }));
    const replicas = await Promise.all([undefined, 0, 0].map((port) => organiser.serve({}, port)));
    const { token } = await signIn(organiser.url);
    for (const { url } of replicas) {
      const user = client(url, token);
      expect(await user.read('/api/contests/current')).toMatchObject({
        title: 'Second title',
        is_feed_enabled: false,
      });
      await user.read('/api/faucet/history');
    }
    const backedUp = () => query(databaseUrl, 'select backed_up_at from buildstake.deployments');
    await expect.poll(backedUp, PATIENT).toEqual([{ backed_up_at: expect.any(Date) }]);
    for (const { stop } of replicas) expect((await stop()).code).toBe(0);
    expect(await readdir(organiser.path('backups'))).toEqual([expect.stringMatching(/\.gz$/)]);
    const logged = await query(databaseUrl, 'select target from buildstake.audit_log order by 1');
    expect(logged.map(({ target }) => target)).toEqual([
      'feed from true to false',
      'title from "Builder Contest" to "Second title"',
    ]);
  });

  it('names every fixed setting that has changed, with its deployed value', async () => {
    await change((settings) => {
      Object.assign(settings, { ends_at: '2098-02-01' });
      Object.assign(settings.rewards, { weekly_budget: 5, max_apr: 7 });
      settings.chain.id = 5611;
    });
    const { code, output } = await organiser.attempt(['serve']);
    expect(code).toBe(2);
    expect(output.split('\n  ').slice(1)).toEqual([
      'chain.id must be 31337',
      'ends_at must be 2099-01-01T00:00:00Z: only the console ends a contest sooner',
      'rewards.weekly_budget must be 101000',
      'rewards.max_apr must be 600\n',
    ]);
  });

  it('refuses a spare RPC of another chain, and a chain without the contracts', async () => {
    const withSpare = { BUILDSTAKE_RPC_URLS: `${outside.chain.url}, ${await otherChain(1234)}` };
    expect(await organiser.attempt(['serve'], withSpare)).toEqual(refusal(2, 'is on chain 1234'));
    const wiped = { BUILDSTAKE_RPC_URLS: await otherChain(31337) };
    expect(await organiser.attempt(['serve'], wiped)).toEqual(refusal(1, 'no points contract'));
  });

  it('refuses a demo’s database, an empty one and a wrong password', async () => {
    const markDemo = (value: boolean) =>
      query(databaseUrl, `update buildstake.contests set is_demo = ${value}`);
    await markDemo(true);
    const attempts = [await organiser.attempt(['serve']), await organiser.attempt(['deploy'])];
    await markDemo(false);
    expect(attempts).toEqual(Array(2).fill(refusal(1, 'holds a demo')));

    for (const DATABASE_URL of [await outside.newDatabase(), undefined]) {
      expect(await organiser.attempt(['serve'], { DATABASE_URL })).toEqual(
        refusal(1, 'holds no contest'),
      );
    }
    expect(await organiser.attempt(['serve'], { BUILDSTAKE_KEYSTORE_PASSWORD: 'other' })).toEqual(
      refusal(2, 'is not the password'),
    );
  });
});

describe('doctor', () => {
  it('passes a sound contest, and warns that only this machine can open it', async () => {
    const levels = (await organiser.run(['doctor'])).match(/^\w+ +[A-Z][\w ]+?(?=:| \()/gm);
    expect(levels).toEqual([
      'ok    Settings',
      'ok    Keystore',
      'ok    Database',
      'warn  Public address',
      'ok    RPC 1',
      'ok    Contracts',
      'ok    Gas',
      'warn  Missions',
      'ok    GitHub',
      'ok    Mail',
    ]);
  });

  it('finds every fault in one run, each with its remedy', async () => {
    await change((settings) => Object.assign(settings, { public_url: 'http://contest.invalid' }));
    await chmod(organiser.path('operator.keystore.json'), 0o644);
    await outside.chain.controls.setBalance({ address: operator, value: 1n });
    onTestFinished(async () => {
      await chmod(organiser.path('operator.keystore.json'), 0o600);
      await organiser.fund(operator);
    });
    outside.chain.interfere = async ({ id, method }, forward) =>
      /eth_get(Logs|\w+Receipts?)/.test(method)
        ? Response.json({ jsonrpc: '2.0', id, error: { code: -32601, message: 'disabled' } })
        : forward();

    const { code, output } = await organiser.attempt(['doctor'], {
      GITHUB_TOKEN: 'expired',
      BUILDSTAKE_RPC_URLS: `${outside.chain.url},${await otherChain(1234)}`,
    });
    expect(code).toBe(1);
    expect(output).toMatch(/warn {2}Keystore.*\n +→ Run: chmod 600/);
    expect(output).toMatch(/FAIL {2}Public address.*phones.*\n +→ Put an HTTPS proxy/);
    expect(output).toMatch(/FAIL {2}RPC 1.*no receipts.*\n +→ Replace it/);
    expect(output).toMatch(/FAIL {2}RPC 2.*On chain 1234.*\n +→ Replace it/);
    expect(output).toMatch(new RegExp(`FAIL {2}Gas.*\\n +→ Send ETH to ${operator}`));
    expect(output).toMatch(/FAIL {2}GitHub.*\n +→ Correct or renew GITHUB_TOKEN/);
  });

  it('says what it could not check without the database and the chain', async () => {
    outside.chain.interfere = outage;
    const { code, output } = await organiser.attempt(['doctor'], {
      DATABASE_URL: `${databaseUrl}_absent`,
    });
    expect(code).toBe(1);
    expect(output).toMatch(/FAIL {2}Database.*does not exist.*FAIL {2}RPC 1.*Not checked/s);
  });

  it('finds contracts that are missing or not yet deployed, and migrates nothing', async () => {
    const wiped = { BUILDSTAKE_RPC_URLS: await otherChain(31337) };
    expect(await organiser.attempt(['doctor'], wiped)).toEqual(refusal(1, 'no points contract'));
    const DATABASE_URL = await outside.newDatabase();
    expect(await organiser.attempt(['doctor'], { DATABASE_URL })).toEqual(
      refusal(1, 'Run `buildstake deploy`'),
    );
    const ours = "select from pg_namespace where nspname like 'buildstake%'";
    expect(await query(DATABASE_URL, ours)).toEqual([]);
  });
});

describe('the command line', () => {
  it('overwrites neither the settings nor a backup', async () => {
    expect(await organiser.attempt(['init'])).toEqual(refusal(1, 'already exists'));
    expect(await organiser.attempt(['backup', 'buildstake.json'])).toEqual(
      refusal(1, 'already exists'),
    );
  });

  it.each([
    [['sevre'], 'Did you mean serve?'],
    [['restore'], 'missing required argument'],
    [['serve', '--settings', 'none.json'], 'There is no none.json'],
    [['init', '--settings', 'new.json', '--ends', '1/2/2030'], '--ends must be a date'],
  ])('explains %j', async (args, words) => {
    expect(await organiser.attempt(args)).toEqual(refusal(2, words));
  });
});
