import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { type Address, getAddress, toHex, zeroHash } from 'viem';
import { describe, expect, it, onTestFinished } from 'vitest';
import { getGaming } from '#domain/api/gaming.ts';
import { BP, POOL_KIND, type PoolKind } from '#domain/points/staking.ts';
import { GAMING_RULES } from '#domain/scoring/gaming-rules.ts';
import { DAY, dayStartOf, HOUR, MINUTE, WEEK } from '#domain/time.ts';
import {
  pastTeammates,
  projectContracts,
  projects,
  projectTeammates,
} from '#server/building/projects/tables.ts';
import { addAccount, mergePull } from '#server/demo/stand-ins/github/changes.ts';
import type { Account } from '#server/demo/stand-ins/github/records.ts';
import { users } from '#server/people/profiles/tables.ts';
import { faucetDraws } from '#server/points/faucet/tables.ts';
import { payouts } from '#server/points/payouts/tables.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { contractCallers, gasTransfers } from '#server/scoring/contract-activity/tables.ts';
import { newOrganiser } from '../support/console.ts';
import { countQueries } from '../support/queries.ts';
import { useScoring } from '../support/scoring.ts';

const { app, newBuilder, readAfter } = useScoring();
type Builder = Awaited<ReturnType<typeof newBuilder>>;

const PATH = '/api/admin/gaming';
const newWallet = () => getAddress(toHex(randomBytes(20)));
const newWallets = (count: number) => Array.from({ length: count }, newWallet);
const newHash = () => toHex(randomBytes(32));

const read = async () => getGaming.reply.parse(await (await newOrganiser(app)).read(PATH));
const patterns = async () => (await read()).data.map(({ pattern }) => pattern);

// Rows of the chain's mirror are written in the order in which things happen, a block each.
let block = 0;

async function submitted(name: string, ownerId?: string) {
  const [wallet, contract, now] = [newWallet(), newWallet(), app.clock.now()];
  const texts = { projectName: name, title: name.toUpperCase(), searchText: name };
  const row = { ...texts, ownerId: ownerId ?? (await app.newUser()).id, wallet };
  const [{ id }] = await app.db
    .insert(projects)
    .values({ ...row, createdAt: now, submittedAt: now })
    .returning();
  await app.db
    .insert(projectContracts)
    .values({ projectId: id, address: contract, verifiedAt: new Date(now) });
  return { id, wallet, contract };
}

function stake(wallets: Address[], target: Address, kind: PoolKind = POOL_KIND.project) {
  const entry = { type: 'stake', amount: 7n * BP, kind, target, block: ++block } as const;
  const minedAt = new Date(app.clock.now());
  return app.db.insert(ledger).values(
    wallets.map((account, logIndex) => ({
      ...entry,
      account,
      logIndex,
      minedAt,
      txHash: newHash(),
    })),
  );
}

function withExplorer() {
  const { network } = app.services.chain;
  network.explorer_url = 'https://scan.example.org';
  onTestFinished(() => {
    network.explorer_url = null;
  });
}

describe('two accounts', () => {
  const stranger = (login: string) => addAccount(app.standIn.store, login, 400);

  /** Merges pull requests into the builder's repository, one a week. */
  function merge(into: Builder, count: number, author: Account, ...approvers: Account[]) {
    into.commit();
    for (let week = 0; week < count; week++) {
      mergePull(app.standIn.store, into.repo, author, {
        title: `Change ${into.repo.pulls.length + 1}`,
        at: app.clock.now() - week * WEEK - HOUR,
        approverIds: approvers.map(({ id }) => id),
      });
    }
  }

  async function approvingEachOther(times = 2) {
    const [fern, moss] = [await newBuilder('fern'), await newBuilder('moss')];
    merge(fern, times, fern.account, moss.account);
    merge(moss, times, moss.account, fern.account);
    return [fern, moss] as const;
  }

  it('that only approve each other are listed, with each pull request', async () => {
    const [fern, moss] = await approvingEachOther();
    await readAfter();
    const { data, total } = await read();
    expect([total, data[0].pattern, data[0].evidence.total]).toEqual([1, 'pair', 4]);
    expect(data[0].summary).toMatch(/^4 of the 4 .* fern or moss /);
    const names = [(await fern.profile(fern.id)).username, (await fern.profile(moss.id)).username];
    expect(data[0].entrants.map(({ name }) => name).sort()).toEqual(names.toSorted());
    expect(data[0].evidence.data[0]).toEqual({
      who: 'fern',
      username: names[0],
      note: 'Approved “Change 1” by moss',
      at: new Date(app.clock.now() - HOUR).toISOString(),
      url: expect.stringMatching(/moss\/kiln\/pull\/1$/),
    });
  });

  it('are listed when one is no builder, and approves and contributes for the other', async () => {
    const [fern, double] = [await newBuilder(), stranger('double')];
    merge(fern, 2, fern.account, double, double, fern.account);
    merge(fern, 2, double);
    await readAfter();
    const [{ evidence }] = (await read()).data;
    expect(evidence.total).toBe(4);
    expect(evidence.data).toContainEqual(
      expect.objectContaining({
        who: 'double',
        username: null,
        note: 'Contributed “Change 3” to fern',
      }),
    );
  });

  it('are listed despite one decoy, and not once they work with others', async () => {
    const [fern] = await approvingEachOther();
    merge(fern, 1, fern.account, stranger('decoy'));
    await readAfter();
    expect((await read()).data[0].summary).toMatch(/^4 of the 5 /);
    merge(fern, 1, stranger('guest'));
    await readAfter(DAY);
    expect(await patterns()).toEqual([]);
  });

  it('are not listed for an approval each', async () => {
    await approvingEachOther(1);
    await readAfter();
    expect(await patterns()).toEqual([]);
  });

  it.each([
    ['are', projectTeammates],
    ['were', pastTeammates],
  ])('are not listed if they %s a submitted project’s team', async (_, team) => {
    const [fern, moss] = await approvingEachOther();
    await readAfter();
    const { id } = await submitted('kiln', fern.id);
    await app.db.insert(team).values({ projectId: id, userId: moss.id, place: 0 });
    expect(await patterns()).toEqual([]);
    await app.db.update(projects).set({ submittedAt: null });
    expect(await patterns()).toEqual(['pair']);
  });

  it('are not a builder and their regular reviewer, nor three who review each other', async () => {
    const solo = await newBuilder('solo');
    merge(solo, 5, solo.account, stranger('mentor'));
    const three = [await newBuilder('ash'), await newBuilder('elm'), await newBuilder('oak')];
    for (const one of three) merge(one, 3, one.account, ...three.map(({ account }) => account));
    await readAfter();
    expect((await solo.week()).counts.approved_pulls).toBe(1);
    expect(await patterns()).toEqual([]);
  });
});

describe('a project’s callers', () => {
  function call({ contract }: { contract: Address }, wallets: Address[], daysAgo: number[]) {
    const rows = daysAgo.flatMap((ago) => {
      const minedAt = app.clock.now() - ago * DAY;
      const place = { contract, day: dayStartOf(minedAt), minedAt, block: ++block };
      return wallets.map((sender) => ({ ...place, sender, txHash: newHash() }));
    });
    return app.db.insert(contractCallers).values(rows);
  }

  function sendGas(sender: Address, wallets: Address[], txHash = newHash()) {
    const sent = { sender, txHash, block: ++block, minedAt: app.clock.now() - 9 * DAY };
    return app.db.insert(gasTransfers).values(wallets.map((recipient) => ({ ...sent, recipient })));
  }

  async function draw(wallets: Address[], gas = 1n) {
    for (const address of wallets) {
      const [id, user] = [newHash(), await app.newUser(address)];
      const paid = { status: 'paid', paidInBlock: ++block } as const;
      await app.db.insert(payouts).values({ id, recipient: address, amount: BP, gas, ...paid });
      const drawnAt = new Date(app.clock.now());
      await app.db.insert(faucetDraws).values({ payoutId: id, userId: user.id, address, drawnAt });
      const entry = { type: 'grant', amount: BP, block, logIndex: 0, txHash: newHash() } as const;
      await app.db.insert(ledger).values({ ...entry, account: address, minedAt: drawnAt });
    }
  }

  it('are listed if its owner, wallet or teammates funded them, however many others call', async () => {
    withExplorer();
    const [owner, mate, txHash] = [await app.newUser(), await app.newUser(), newHash()];
    const [kiln, ring] = [await submitted('kiln', owner.id), newWallets(5)];
    await app.db.insert(projectTeammates).values({ projectId: kiln.id, userId: mate.id, place: 0 });
    await sendGas(owner.address, ring.slice(0, 2));
    await sendGas(mate.address, ring.slice(2, 3));
    await sendGas(kiln.wallet, ring.slice(3), txHash);
    await call(kiln, [...ring, ...newWallets(30)], [1]);
    const { data } = await read();
    expect(data).toMatchObject([
      {
        pattern: 'team_funded',
        entrants: [{ kind: 'project', name: 'kiln', title: 'KILN', is_demo: false }],
        summary: '5 of its 35 outside callers got gas from its team before their first call.',
      },
    ]);
    expect(data[0].evidence.data).toContainEqual({
      who: ring[4],
      username: null,
      note: `Got gas from ${kiln.wallet}, then called on 1 day`,
      at: new Date(app.clock.now() - 9 * DAY).toISOString(),
      url: `https://scan.example.org/tx/${txHash}`,
    });
  });

  it('are not listed for a refund after their call, or for gas from another team', async () => {
    const [kiln, loom] = [await submitted('kiln'), await submitted('loom')];
    const guests = newWallets(6);
    await sendGas(loom.wallet, guests);
    await call(kiln, guests, [1]);
    await sendGas(kiln.wallet, guests);
    expect(await patterns()).toEqual([]);
  });

  it('are not a real team that shares gas and tests every day', async () => {
    const [kiln, team] = [await submitted('kiln'), newWallets(6)];
    await draw(team);
    for (const [place, address] of team.entries()) {
      const { id: userId } = await app.newUser(address);
      await app.db.insert(projectTeammates).values({ projectId: kiln.id, userId, place });
    }
    await sendGas(kiln.wallet, team);
    await call(kiln, team, [4, 3, 2, 1]);
    expect(await patterns()).toEqual([]);
    await app.db.delete(projectTeammates);
    expect((await patterns()).sort()).toEqual(['faucet_funded', 'same_days', 'team_funded']);
  });

  it('are listed if the faucet funded them and they only serve one owner', async () => {
    const owner = await app.newUser();
    const [kiln, loom] = [await submitted('kiln', owner.id), await submitted('loom', owner.id)];
    const ring = newWallets(5);
    await draw(ring);
    await call(kiln, [...ring, ...newWallets(5)], [1]);
    await call(loom, ring.slice(0, 2), [1]);
    await stake(ring.slice(0, 2), kiln.wallet);
    await stake(ring.slice(2, 4), owner.address, POOL_KIND.builder);
    expect((await read()).data).toMatchObject([
      { pattern: 'faucet_funded', summary: expect.stringMatching(/^5 of its 10 /) },
    ]);
  });

  it('are not a venue that draws together and looks around, though some leave early', async () => {
    const [kiln, loom] = [await submitted('kiln'), await submitted('loom')];
    const venue = newWallets(16);
    await draw(venue);
    await call(kiln, venue, [1]);
    await call(loom, venue.slice(0, 5), [1]);
    await stake(venue.slice(5, 10), loom.wallet);
    expect(await patterns()).toEqual([]);
  });

  it('are not those who had gas of their own, or drew only later', async () => {
    const [kiln, loom] = [await submitted('kiln'), await submitted('loom')];
    const [own, later] = [newWallets(5), newWallets(5)];
    await draw(own, 0n);
    await call(kiln, own, [1]);
    await call(loom, later, [1]);
    await draw(later);
    expect(await patterns()).toEqual([]);
  });

  it('are listed if they keep the same days, and calls after the end do not clear them', async () => {
    const [kiln, loom, ring] = [await submitted('kiln'), await submitted('loom'), newWallets(5)];
    await call(kiln, ring, [9, 6, 2, 1]);
    await call(kiln, newWallets(12), [3]);
    await call(loom, ring, [-100]);
    const { data } = await read();
    expect(data).toMatchObject([{ pattern: 'same_days', evidence: { total: 5 } }]);
    expect(data[0].evidence.data.map(({ who }) => who).sort()).toEqual(ring.toSorted());
    expect(data[0].evidence.data[0]).toMatchObject({ note: 'Called on 4 days', url: null });
  });

  it('are not a three-day event, a class that tries several projects, or regulars', async () => {
    await call(await submitted('event'), newWallets(9), [3, 2, 1]);
    const pupils = newWallets(9);
    for (const name of ['kiln', 'loom']) await call(await submitted(name), pupils, [22, 15, 8, 1]);
    const daily = await submitted('regulars');
    for (const first of [5, 6, 7, 8, 9, 10]) await call(daily, newWallets(1), [first, 3, 2, 1]);
    expect(await patterns()).toEqual([]);
  });
});

describe('a pool’s stakers', () => {
  async function signUp(count: number, apart: number) {
    const wallets = newWallets(count);
    const rows = wallets.map((address, place) => ({
      address,
      username: address.slice(2, 22).toLowerCase(),
      nickname: 'Scout',
      avatar: '',
      searchText: '',
      createdAt: new Date(app.clock.now() + place * apart),
    }));
    await app.db.insert(users).values(rows);
    app.clock.advance(count * apart);
    return wallets;
  }

  it.each(['builder', 'project'] as const)(
    'are listed if they were made together and stake on one %s, whenever they did',
    async (kind) => {
      withExplorer();
      const owner = await app.newUser();
      const kiln = await submitted('kiln', owner.id);
      const target = kind === 'builder' ? owner.address : kiln.wallet;
      const early = await signUp(2, HOUR);
      const ring = await signUp(5, 10 * MINUTE);
      for (const wallet of [...early, ...ring, ring[4]]) {
        app.clock.advance(DAY);
        await stake([wallet], target, POOL_KIND[kind]);
      }
      await app.db.update(ledger).set({ txHash: zeroHash }).where(eq(ledger.account, ring[3]));
      const { data } = await read();
      expect(data).toMatchObject([
        {
          pattern: 'stakers',
          entrants: [{ kind }],
          summary: expect.stringMatching(/^5 accounts were made within 40m .* of 5 /),
        },
      ]);
      expect(data[0].evidence.data.map(({ who }) => who)).toEqual(ring.toReversed());
      expect(data[0].evidence.data.slice(0, 2)).toMatchObject([
        { note: 'Signed up, then staked 14.00 BP', url: expect.stringContaining('/tx/0x') },
        { username: ring[3].slice(2, 22).toLowerCase(), url: null },
      ]);
    },
  );

  it('are not a venue that signs up together, though many there back one favourite', async () => {
    const pools = [await submitted('kiln'), await submitted('loom'), await submitted('vat')];
    const venue = await signUp(30, MINUTE);
    await stake(venue.slice(0, 15), pools[0].wallet);
    await stake(venue.slice(15, 23), pools[1].wallet);
    await stake(venue.slice(23), pools[2].wallet);
    expect(await patterns()).toEqual([]);
  });

  it('are not fans who came one by one, four friends, or a group that also stakes elsewhere', async () => {
    const [kiln, loom] = [await submitted('kiln'), await submitted('loom')];
    await stake(await signUp(8, HOUR), kiln.wallet);
    await stake(await signUp(4, MINUTE), kiln.wallet);
    app.clock.advance(DAY);
    const group = await signUp(6, MINUTE);
    await stake(group, kiln.wallet);
    await stake(group, loom.wallet);
    expect(await patterns()).toEqual([]);
  });

  it('come largest first, in a reply and a number of queries that do not grow', async () => {
    const { findings, evidence } = GAMING_RULES.listed;
    const organiser = await newOrganiser(app);
    const queries = () => countQueries(app.db, () => organiser.read(PATH));
    const before = await queries();
    const { wallet } = await submitted('kiln');
    for (const size of [...Array(findings).fill(5), evidence + 1]) {
      await stake(await signUp(size, MINUTE), wallet);
      app.clock.advance(HOUR);
    }
    expect(await queries()).toBe(before);
    const { data, total } = await read();
    expect([data.length, total]).toEqual([findings, findings + 1]);
    expect([data[0].evidence.data.length, data[0].evidence.total]).toEqual([
      evidence,
      evidence + 1,
    ]);
  });
});
