import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { type Address, parseEther, zeroAddress } from 'viem';
import { beforeEach, describe, expect, it } from 'vitest';
import { CLAIM_GRACE } from '#domain/scoring/missions.ts';
import { payoutMessage } from '#domain/scoring/prizes.ts';
import { DAY } from '#domain/time.ts';
import { addProject } from '#server/building/projects/add-project.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { readResults, settle } from '#server/overview/admin/results.ts';
import { missionClaims } from '#server/scoring/missions/tables.ts';
import { readPrizes } from '#server/scoring/results/own-prizes.ts';
import { setPayoutAddress } from '#server/scoring/results/payout-address.ts';
import { readSheets } from '#server/scoring/results/sheets.ts';
import { credit, newOrganiser } from '../support/console.ts';
import { linkGithub } from '../support/github.ts';
import { useOwnApp } from '../support/own-app.ts';
import { ok } from '../support/projects.ts';
import { newAccount } from '../support/users.ts';

const ADDRESS = '/api/missions/payout-address';

const app = useOwnApp();
let organiser: Awaited<ReturnType<typeof newOrganiser>>;

type Person = Awaited<ReturnType<typeof app.signIn>>;

const prizesOf = ({ id }: Person) => readPrizes(app.db, id, app.clock.now());
const give = (user: Person, address: Address = newAccount().address) =>
  user.post(ADDRESS, { address, confirmation: address });
const setPool = (prize_total: number) =>
  app.db.update(contests).set({ content: JSON.stringify({ prize_total }) });

async function rowsOf(name: string, ...wanted: string[]) {
  const sheet = (await readSheets(app.db)).find(({ file }) => file === name);
  return sheet?.cells.map((row) => wanted.map((column) => row[sheet.columns.indexOf(column)]));
}

async function winner(prize: number, more?: Parameters<typeof credit>[3], address?: Address) {
  const user = await app.signIn(address);
  await credit(app, user.id, prize, more);
  return user;
}

async function toClaimsClose(offset = 0) {
  const closesAt = (await readContestRow(app.db)).endedAt.getTime() + CLAIM_GRACE;
  app.clock.advance(closesAt + offset - app.clock.now());
}

async function settleNow() {
  await toClaimsClose();
  const { digest } = await readResults(app.db, app.clock.now());
  await app.db.transaction((tx) => settle(tx, { digest }, app.clock.now()));
  return digest;
}

beforeEach(async () => {
  await app.reset();
  organiser = await newOrganiser(app);
});

describe('a payout address', () => {
  it('is asked of whoever has a share, who is listed apart until they give one', async () => {
    const user = await app.signIn();
    expect(await user.read(ADDRESS)).toMatchObject({ address: null, is_needed: false });
    expect((await give(user)).body.code).toBe('payout_needs_claim');
    await credit(app, user.id, 10);
    expect(await user.read(ADDRESS)).toMatchObject({ address: null, is_needed: true });
    expect(await rowsOf('payouts.csv')).toEqual([]);
    expect(await rowsOf('awaiting-address.csv', 'amount', 'currency')).toEqual([['10', 'USDT']]);

    const { address } = newAccount();
    await ok(give(user));
    expect(await ok(give(user, address.toLowerCase() as Address))).toEqual({
      status: 'competing',
      has_contact: false,
      payments: [],
      address,
      is_needed: false,
      is_final: false,
    });
    expect(await rowsOf('payouts.csv', 'address', 'amount')).toEqual([[address, '10']]);
    expect(await rowsOf('awaiting-address.csv')).toEqual([]);
  });

  it('is refused unconfirmed, malformed, or where money is lost', async () => {
    const user = await winner(10);
    const [{ address }, other] = [newAccount(), newAccount()];
    const codeOf = async (body: object) => (await user.post(ADDRESS, body)).body.code;
    expect(await codeOf({ address })).toBe('addresses_differ');
    expect(await codeOf({ address, confirmation: other.address })).toBe('addresses_differ');
    expect(await codeOf({ address: address.slice(0, -1) })).toBe('bad_wallet_address');
    for (const lost of [zeroAddress, `0x${'dead'.padStart(40, '0')}`] as const) {
      expect((await give(user, lost)).body.code).toBe('not_payable');
    }
    const { chain } = app.services;
    const withPoints = { ...chain, deployment: { ...chain.deployment, points: address } };
    await expect(
      setPayoutAddress({ ...app.services, chain: withPoints }, user.id, {
        address,
        confirmation: address,
      }),
    ).rejects.toThrow('is lost');
    expect((await user.read(ADDRESS)).address).toBeNull();
  });

  it('is the wallet of an account or a project only if that signs for this user', async () => {
    const [own, { address: wallet }] = [newAccount(), newAccount()];
    const user = await winner(10, {}, own.address);
    await addProject(app.db, { ownerId: user.id, title: 'Kiln', createdAt: 0, wallet });
    for (const used of [own.address, wallet, organiser.address]) {
      expect((await give(user, used)).body.code).toBe('may_be_practice_address');
    }
    const signedFor = async ({ id }: Person) =>
      user.post(ADDRESS, {
        address: own.address,
        signature: await own.signMessage({ message: payoutMessage(id) }),
      });
    expect((await signedFor(organiser)).body.code).toBe('wrong_signature');
    expect(await ok(signedFor(user))).toMatchObject({ address: own.address });
  });

  it('can come after the settlement, once, and changes nothing that was settled', async () => {
    const [early, late] = [await winner(30), await winner(10)];
    await setPool(20);
    const first = (await ok(give(early))).address;
    const digest = await settleNow();
    const frozen = (await readSheets(app.db)).slice(0, 5);
    const bytes = frozen.map(({ csv }) => csv).join('');
    expect(createHash('sha256').update(bytes).digest('hex')).toBe(digest);

    await app.db.update(contests).set({ content: '{"prize_total":99,"prize_currency":"BNB"}' });
    await ok(organiser.post(`/api/admin/people/${late.id}/ban`, { banned: true }));
    expect(await late.read(ADDRESS)).toMatchObject({ is_needed: true, is_final: false });
    const { address, is_final } = await ok(give(late));
    expect(is_final).toBe(true);
    await ok(give(late, address));
    for (const user of [early, late]) {
      expect((await give(user)).body.code).toBe('payout_address_final');
    }

    expect((await readSheets(app.db)).slice(0, 5)).toEqual(frozen);
    expect((await readResults(app.db, app.clock.now())).digest).toBe(digest);
    expect(await rowsOf('payouts.csv', 'address', 'amount')).toEqual([[first, '15']]);
    expect(await rowsOf('late-payouts.csv', 'address', 'amount', 'currency')).toEqual([
      [address, '5', 'USDT'],
    ]);
    expect(await rowsOf('awaiting-address.csv')).toEqual([]);
    expect(await prizesOf(late)).toMatchObject({
      share: String(parseEther('5')),
      is_settled: true,
    });
  });
});

describe('a pool that credit has passed', () => {
  it('is shared alike on the page and in the sheets, after firm credit', async () => {
    await setPool(30);
    const [old, split, whole] = [
      await winner(20, { isFirm: true }),
      await winner(5),
      await winner(15),
    ];
    await credit(app, split.id, 5, { missionId: 'second' });
    await credit(app, split.id, 5, { missionId: 'third' });
    for (const user of [old, split, whole]) await ok(give(user));

    expect(await rowsOf('payouts.csv', 'amount')).toEqual([['20'], ['5'], ['5']]);
    expect((await rowsOf('prize-ledger.csv', 'share'))?.flat().sort()).toEqual([
      '1.666666',
      '1.666667',
      '1.666667',
      '20',
      '5',
    ]);
    expect(await split.read('/api/missions/prizes')).toEqual({
      builder_earned_rewards: 15,
      community_earned_rewards: 0,
      granted_rewards: 0,
      cap: null,
      held_rewards: 0,
      total_earned: 50,
      pool_left: 0,
      awarded: '0',
      share: String(parseEther('5')),
      is_settled: false,
    });
  });

  it('goes to the others when someone is excluded, and can grow but not shrink', async () => {
    await setPool(10);
    const [honest, cheat] = [await winner(10), await winner(90)];
    expect((await prizesOf(honest)).share).toBe(String(parseEther('1')));
    await ok(organiser.post(`/api/admin/people/${cheat.id}/exclusion`, { excluded: true }));
    expect((await prizesOf(honest)).share).toBe(String(parseEther('10')));
    expect((await prizesOf(cheat)).share).toBe('0');

    const resize = (prize_total: number) =>
      organiser.send('PATCH', '/api/admin/campaign', { body: { prize_total } });
    expect((await resize(9)).body.values).toMatchObject({ credited: 10 });
    await ok(resize(11));
  });
});

describe('held credit', () => {
  const holder = () => winner(10, { prizeCredited: 0, isHeld: true });
  const earnedAndHeld = async (user: Person) => {
    const { builder_earned_rewards, held_rewards } = await prizesOf(user);
    return [builder_earned_rewards, held_rewards];
  };
  const link = ({ id: userId }: Person, githubId: number, ageInDays: number) =>
    app.db.insert(githubAccounts).values({
      userId,
      githubId,
      login: `kiln${githubId}`,
      accountCreatedAt: new Date(app.clock.now() - ageInDays * DAY),
      linkedAt: new Date(app.clock.now()),
    });

  it('is granted as an eligible account is linked', async () => {
    const [user, other] = [await holder(), await holder()];
    expect(await earnedAndHeld(user)).toEqual([0, 10]);
    const { githubId } = await linkGithub(user);
    expect([await earnedAndHeld(user), await earnedAndHeld(other)]).toEqual([
      [10, 0],
      [0, 10],
    ]);
    expect(
      await app.db.select().from(missionClaims).where(eq(missionClaims.userId, user.id)),
    ).toMatchObject([{ githubId, isHeld: false }]);
  });

  it('is granted as a young account comes of age', async () => {
    const user = await holder();
    await link(user, 1, 29);
    await app.sweep();
    expect(await earnedAndHeld(user)).toEqual([0, 10]);
    app.clock.advance(DAY);
    await app.sweep();
    expect(await earnedAndHeld(user)).toEqual([10, 0]);
  });

  it('is not granted to an account that had the prize through another wallet', async () => {
    await winner(10, { githubId: 1 });
    const user = await holder();
    await link(user, 1, 99);
    await app.sweep();
    expect(await earnedAndHeld(user)).toEqual([0, 10]);
  });

  it('is settled only if the account was linked and old enough before claims closed', async () => {
    const [inTime, young, late] = [await holder(), await holder(), await holder()];
    await toClaimsClose(-1);
    await link(inTime, 1, 30);
    await link(young, 2, 29);
    await toClaimsClose();
    await link(late, 3, 99);
    await settleNow();
    app.clock.advance(2 * DAY);
    await app.sweep();
    expect(await Promise.all([inTime, young, late].map(earnedAndHeld))).toEqual([
      [10, 0],
      [0, 0],
      [0, 0],
    ]);
    expect(await rowsOf('awaiting-address.csv', 'amount')).toEqual([['10']]);
  });
});
