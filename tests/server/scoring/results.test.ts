import { createHash } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { parseEther } from 'viem';
import { beforeEach, describe, expect, it } from 'vitest';
import { projects } from '#server/building/projects/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { missionClaims } from '#server/scoring/missions/tables.ts';
import { settlements } from '#server/scoring/results/tables.ts';
import { credit } from '../support/console.ts';
import { useOwnApp } from '../support/own-app.ts';
import { ok } from '../support/projects.ts';
import { type Entrant, type Results, resultsOn } from '../support/results.ts';

const PAYOUT = '/api/missions/payout-address';
const PRIZES = '/api/missions/prizes';

const app = useOwnApp();
let contest: Results;

const csvOf = async (file: string, query = ''): Promise<string> =>
  (await contest.organiser.read(`/api/admin/results/${file}.csv${query}`)).csv;
const rowsOf = async (file: string) =>
  parse<Record<string, string>>(await csvOf(file), { bom: true, columns: true });
const cellsOf = async (file: string, ...columns: string[]) =>
  (await rowsOf(file)).map((row) => columns.map((column) => row[column]));
const standings = (of = 'builders') => contest.organiser.read(`/api/standings?of=${of}`);
const wei = (units: number | string) => String(parseEther(String(units)));
const shareOf = async (user: Entrant) => (await user.read(PRIZES)).share;
const exclude = ({ id }: Entrant) => contest.act(`people/${id}/exclusion`, { excluded: true });

async function winner(points: number, prize: number) {
  const user = await contest.person(points);
  await credit(app, user.id, prize);
  return { ...user, paidAt: await contest.giveAddress(user) };
}

beforeEach(async () => {
  contest = await resultsOn(app);
});

describe('a status', () => {
  it('takes the rank from an excluded leader and their project, and tells them', async () => {
    const [leader, next] = [await winner(90, 10), await winner(80, 10)];
    const project = await contest.project(leader.id, 50);
    await exclude(leader);
    const none = { rank: null, status: 'excluded' };
    expect(await standings()).toMatchObject({
      ranked: 1,
      places: { [leader.address]: none, [next.address]: { rank: 1 } },
      leaders: [{ rank: 1, slug: next.username }],
    });
    expect((await standings('projects')).places).toEqual({ [project.wallet]: none });
    const one = await next.read(`/api/standings?pool=${leader.address.toLowerCase()}`);
    expect(one.places).toEqual({ [leader.address]: none });
    expect((await leader.read(PAYOUT)).status).toBe('excluded');
  });

  it('is deleted in every sheet, and unpaid, for someone who left before the settlement', async () => {
    const user = await winner(90, 100);
    await contest.project(user.id, 50);
    await contest.leave(user);
    for (const file of ['builders', 'projects', 'prize-ledger']) {
      expect(await cellsOf(file, 'status', 'banned')).toEqual([['deleted', 'no']]);
    }
    expect(await rowsOf('payouts')).toEqual([]);
  });

  it('stays deleted for a wallet that comes back after the settlement, through every amendment', async () => {
    const [early, late, other] = [await winner(9, 100), await winner(8, 50), await winner(7, 10)];
    for (const user of [early, late]) await contest.leave(user);
    await contest.person(undefined, early.address);
    await contest.settle();
    await contest.person(undefined, late.address);
    for (const amount of [1, 2]) {
      await contest.grant(other.id, amount);
      await contest.amend();
    }
    expect(await cellsOf('payments', 'owed', 'status')).toEqual([
      ['100', 'withdrawn'],
      ['13', 'competing'],
    ]);
  });

  it('leaves a settled share to someone who left after it, through every amendment', async () => {
    const [user, other] = [await winner(90, 100), await winner(80, 10)];
    const { id } = await contest.project(user.id, 50);
    await credit(app, user.id, 200, { missionId: `builder_growth-${id}` });
    await contest.settle();
    await contest.leave(user);
    expect((await standings()).leaders[0]).toMatchObject({ name: 'Deleted account', slug: null });
    for (const amount of [1, 2]) {
      await contest.grant(other.id, amount);
      await contest.amend();
    }
    expect((await cellsOf('payouts', 'address', 'amount', 'status'))[0]).toEqual([
      user.paidAt,
      '300',
      'withdrawn',
    ]);
  });
});

describe('a settlement', () => {
  it('is what the page shows, whatever happens afterwards', async () => {
    const [leader, next] = [await winner(90, 30), await winner(80, 10)];
    await contest.settle();
    const shown = async () => [
      await standings(),
      await leader.read(PRIZES),
      await next.read(PRIZES),
    ];
    const settled = await shown();
    await contest.act(`people/${leader.id}/ban`, { banned: true });
    await contest.grant(next.id, 5);
    expect(await shown()).toEqual(settled);
    for (const body of [{ prize_currency: 'BNB' }, { prize_total: 99_999 }]) {
      const reply = await contest.organiser.send('PATCH', '/api/admin/campaign', { body });
      expect(reply.body.code).toBe('results_settled');
    }
  });

  it('is amended only as reviewed and with a reason, and keeps each version', async () => {
    const [leader, next] = [await winner(90, 30), await winner(80, 10)];
    expect((await contest.ask('amendment', { digest: '' })).body.code).toBe('results_not_settled');
    await contest.settle();
    const first = await contest.results();
    expect(first.amendment).toBeNull();
    await exclude(leader);
    const { digest, changes } = (await contest.results()).amendment;
    expect(changes).toEqual([
      `@${leader.username} gets 0.00 USDT, not 30.00.`,
      '2 ranks would change.',
    ]);
    const draft = await csvOf('payouts', '?version=2');
    expect((await contest.ask('amendment', { digest: 'stale' })).body.code).toBe('results_changed');
    expect((await contest.ask('amendment', { digest, reason: ' ' })).status).toBe(400);
    for (const _ of [1, 2]) await contest.act('amendment', { digest, reason: 'Failed a check' });

    const { versions } = await contest.results();
    expect(versions).toMatchObject([
      { version: 1, digest: first.digest, reason: 'Checked' },
      { version: 2, digest, reason: 'Failed a check' },
    ]);
    const hash = createHash('sha256');
    for (const file of ['builders', 'projects', 'prize-ledger', 'payouts', 'scouts'])
      hash.update(await csvOf(file, '?version=1'));
    expect(hash.digest('hex')).toBe(first.digest);
    expect(await csvOf('payouts')).toBe(draft);
    expect((await standings()).leaders).toMatchObject([{ rank: 1, slug: next.username }]);
    expect([await shareOf(leader), (await leader.read(PAYOUT)).status]).toEqual(['0', 'excluded']);
  });

  it('that release 0.1.0 made is the first version, with the ranks that it settled', async () => {
    const [first, banned] = [await contest.person(1), await contest.person(99)];
    const columns = [
      'rank',
      'username',
      'name',
      'github',
      'address',
      'build_index',
      'staked_bp',
      'banned',
    ];
    const cells = [
      ['1', 'fern', '', '', first.address, '50', '0', 'no'],
      ['', 'moss', '', '', banned.address, '60', '0', 'yes'],
    ];
    const sheets = [{ file: 'builders.csv', rows: 2, csv: 'as it was', columns, cells }];
    await app.db.insert(settlements).values({ settledAt: new Date(0), sheets });
    expect((await standings()).places).toEqual({
      [first.address]: { rank: 1, status: 'competing' },
      [banned.address]: { rank: null, status: 'banned' },
    });
    await contest.amend();
    expect((await contest.results()).versions).toHaveLength(2);
    expect(await csvOf('builders', '?version=1')).toBe('as it was');
  });
});

describe('a mark for paid', () => {
  const totals = () => contest.organiser.read('/api/admin/prizes');
  const mark = (amount: number, user_id?: string) =>
    contest.ask('payments', { user_id, amount: wei(amount), reference: '0xabc' });

  it('shows to its payee and in the totals, counts once, and can be taken back', async () => {
    const [one, two, homeless] = [await winner(3, 30), await winner(2, 10), await contest.person()];
    await credit(app, homeless.id, 5);
    expect((await mark(30, one.id)).body.code).toBe('results_not_settled');
    await contest.settle();
    expect((await mark(29, one.id)).body.code).toBe('results_changed');
    for (const _ of [1, 2]) await ok(mark(30, one.id));
    const { payments } = await one.read(PAYOUT);
    expect(payments).toMatchObject([{ amount: wei(30), reference: '0xabc' }]);
    expect(await totals()).toMatchObject({
      owed: wei(45),
      paid: wei(30),
      due: wei(15),
      payable: wei(10),
    });
    await ok(mark(10));
    expect((await two.read(PAYOUT)).payments).toHaveLength(1);
    await contest.act(`payments/${payments[0].id}/undo`, {});
    expect(await cellsOf('payments', 'due')).toEqual([['30'], ['0'], ['5']]);
  });

  it('outlasts an amendment and a new account, so that nothing is due twice', async () => {
    const [cheat, honest] = [await winner(3, 30), await winner(2, 10)];
    await contest.settle();
    await ok(mark(40));
    await contest.leave(honest);
    const returned = await contest.person(undefined, honest.address);
    await exclude(cheat);
    await contest.grant(returned.id, 5);
    await contest.amend();
    expect(await cellsOf('payments', 'address', 'owed', 'paid', 'due', 'overpaid')).toEqual([
      [honest.paidAt, '15', '10', '5', '0'],
      ['', '0', '30', '0', '30'],
    ]);
  });
});

it('lists every payee among the console’s contacts, and knows who has given none', async () => {
  const [reachable, silent] = [await winner(1, 10), await winner(1, 10)];
  await ok(reachable.post('/api/profile/users/private-contacts/', { other: 'fern@example.org' }));
  expect(Object.fromEntries(await cellsOf('contacts', 'username', 'other'))).toEqual({
    [reachable.username]: 'fern@example.org',
    [silent.username]: '',
  });
  expect([
    (await reachable.read(PAYOUT)).has_contact,
    (await silent.read(PAYOUT)).has_contact,
  ]).toEqual([true, false]);
});

describe('prize credit', () => {
  it('is granted once for a key, to each person, and a repeat that differs is told', async () => {
    const [one, two] = [await contest.person(), await contest.person()];
    const grant = ({ id }: Entrant, amount: number) =>
      contest.organiser.send('POST', `/api/admin/people/${id}/credits`, {
        body: { amount, reason: 'Checked' },
        headers: { 'Idempotency-Key': 'draft' },
      });
    for (const user of [one, one, two]) await ok(grant(user, 25));
    expect((await grant(one, 30)).body.code).toBe('already_done');
    expect([await shareOf(one), await shareOf(two)]).toEqual([wei(25), wei(25)]);
  });

  it('is granted, voided and restored, and its subject is told each reason', async () => {
    const user = await winner(1, 10);
    const granted = await contest.grant(user.id, 25);
    expect(await user.read(PRIZES)).toMatchObject({ granted_rewards: 25, share: wei(35) });
    const setVoid = (credit: string, voided: boolean, reason?: string) =>
      contest.ask(`people/${user.id}/credits/voiding`, { credit, voided, reason });
    expect((await setVoid(granted, true)).status).toBe(400);
    expect((await setVoid('unknown', true, 'Copied')).body.code).toBe('no_such_credit');
    await ok(setVoid('builder_starter', true, 'Copied'));
    expect(await shareOf(user)).toBe(wei(25));
    expect((await contest.organiser.read('/api/admin/credits?flagged=true')).data).toMatchObject([
      { credit: granted, is_granted: true },
      { voided: true, note: 'Copied' },
    ]);
    await ok(setVoid('builder_starter', false, 'Our mistake'));
    expect(await shareOf(user)).toBe(wei(35));
    expect((await user.read('/api/corrections')).data).toMatchObject([
      { action: 'credit.restore', reason: 'Our mistake' },
      { action: 'credit.void', reason: 'Copied' },
      { action: 'credit.grant', target: `25 USDT for @${user.username}` },
    ]);
  });

  it('is capped for an account and for a GitHub account, but not where it was promised', async () => {
    await app.db.update(contests).set({ prizeCap: 25 });
    const [first, second, promised] = [
      await contest.person(),
      await contest.person(),
      await contest.person(),
    ];
    const at = (time: number) => ({ missionId: `week-${time}`, claimedAt: new Date(time) });
    await credit(app, first.id, 20, { ...at(1), githubId: 7 });
    await credit(app, second.id, 20, { ...at(2), githubId: 7 });
    await credit(app, promised.id, 40, { ...at(3), isFirm: true });
    await credit(app, promised.id, 10, at(4));
    await contest.grant(first.id, 20);
    expect([await shareOf(first), await shareOf(second), await shareOf(promised)]).toEqual(
      [25, 5, 40].map(wei),
    );
  });
});

// The test keeps its own account of who is what, so the sheets cannot pass by being wrong together.
it.each([1, 2, 3])(
  'the sheets and the page agree after a mix of everything (seed %i)',
  async (seed) => {
    const POOL = 300;
    const cap = seed === 2 ? 70 : null;
    await app.db
      .update(contests)
      .set({ content: JSON.stringify({ prize_total: POOL }), prizeCap: cap });
    const dice = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 500 });
    const roll = (sides: number) => Number(dice.pop()) % sides;
    const flags = { banned: false, excluded: false, deleted: false, withdrawn: false };
    type Credit = { id: string; amount: number; voided?: boolean; isGrowth?: boolean };
    const people = [];
    for (let n = 0; n < 9; n++) {
      const points = n < 7 ? 10 * roll(4) : undefined;
      const user = await contest.person(points);
      const project =
        n < 5
          ? { ...(await contest.project(user.id, 10 * n)), ...flags, points: 10 * n }
          : undefined;
      const credits: Credit[] = [{ id: 'builder_starter', amount: 10 }];
      await credit(app, user.id, 10);
      if (project) {
        credits.push({ id: `builder_growth-${project.id}`, amount: 50, isGrowth: true });
        await credit(app, user.id, 50, { missionId: credits[1].id, name: 'builder_growth' });
      }
      if (roll(3) > 0) await contest.giveAddress(user);
      people.push({ ...user, ...flags, points, project, credits });
    }
    type Person = (typeof people)[number];

    const moves: ((person: Person, step: number) => Promise<unknown>)[] = [
      async ({ id, credits }, step) => {
        credits.push({ id: `week-${step}`, amount: 20 });
        await credit(app, id, 20, { missionId: `week-${step}` });
      },
      async ({ id, credits }, step) =>
        credits.push({ id: await contest.grant(id, step + 1), amount: step + 1 }),
      async ({ id, credits }) => {
        const one = credits[roll(credits.length)];
        one.voided = !one.voided;
        await contest.act(`people/${id}/credits/voiding`, { credit: one.id, voided: one.voided });
      },
      async (person) => {
        person.banned = !person.banned;
        await contest.act(`people/${person.id}/ban`, {
          banned: person.banned,
          ban_projects: false,
          exclude: false,
        });
      },
      async (person) => {
        person.excluded = !person.excluded;
        await contest.act(`people/${person.id}/exclusion`, { excluded: person.excluded });
      },
      async ({ project }) => {
        if (!project) return;
        project.banned = !project.banned;
        await contest.act(`projects/${project.id}/ban`, { banned: project.banned });
      },
      async ({ project }) => {
        if (!project) return;
        project.withdrawn = true;
        await app.db
          .update(projects)
          .set({ withdrawnAt: new Date(0) })
          .where(eq(projects.id, project.id));
      },
    ];
    async function mix(from: number, to: number) {
      for (let step = from; step < to; step++) {
        const present = people.filter(({ deleted }) => !deleted);
        const person = present[roll(present.length)];
        person.deleted = step === 5 || step === 12;
        await (person.deleted ? contest.leave(person) : moves[roll(moves.length)](person, step));
      }
    }

    const firstOf = (holds: Record<string, boolean>) =>
      Object.keys(holds).find((name) => holds[name]) ?? 'competing';
    const statusOf = ({ banned, excluded, deleted }: Person) =>
      firstOf({ banned, excluded, deleted });
    const projectStatusOf = ({ deleted, excluded, project }: Person) =>
      firstOf({ deleted, banned: project.banned, withdrawn: project.withdrawn, excluded });
    const creditOf = (person: Person) => {
      const counts = ({ voided, isGrowth }: Credit) =>
        statusOf(person) === 'competing' &&
        !voided &&
        (!isGrowth || projectStatusOf(person) === 'competing');
      return Math.min(
        cap ?? Infinity,
        person.credits.filter(counts).reduce((sum, { amount }) => sum + amount, 0),
      );
    };

    async function checkRanks(
      of: string,
      entrants: { address: string; points: number; status: string }[],
    ) {
      const ahead = (points: number) =>
        entrants.filter((other) => other.status === 'competing' && other.points > points);
      const places = entrants.map(({ address, points, status }) => [
        address,
        { status, rank: status === 'competing' ? 1 + ahead(points).length : null },
      ]);
      const inSheet = (await rowsOf(of)).map(({ address, status, rank }) => [
        address,
        { status, rank: Number(rank) || null },
      ]);
      expect(Object.fromEntries(inSheet)).toEqual(Object.fromEntries(places));
      expect((await standings(of)).places).toEqual(Object.fromEntries(places));
      return Object.fromEntries(places);
    }

    async function check() {
      const builders = people.filter(({ points }) => points !== undefined);
      const places = await checkRanks(
        'builders',
        builders.map((one) => ({ ...one, status: statusOf(one) })),
      );
      await checkRanks(
        'projects',
        people.flatMap((one) =>
          one.project
            ? { ...one.project, address: one.project.wallet, status: projectStatusOf(one) }
            : [],
        ),
      );
      const ledger = await rowsOf('prize-ledger');
      const owed = [...(await rowsOf('payouts')), ...(await rowsOf('awaiting-address'))];
      const named = [...owed, ...(await rowsOf('payments')), ...(await rowsOf('contacts'))];
      const earned = people.reduce((sum, person) => sum + creditOf(person), 0);
      const sum = (amounts: string[]) =>
        amounts.reduce((total, one) => total + parseEther(one), 0n);
      expect(ledger).toHaveLength(await app.db.$count(missionClaims));
      for (const person of people) {
        const own = ledger.filter(({ address }) => address === person.address);
        const isTheirs = ({ username }: Record<string, string>) => username === own[0].username;
        const share = sum(own.map((row) => row.share));
        expect(Number(share) / 1e18).toBeCloseTo(creditOf(person) * Math.min(1, POOL / earned), 5);
        expect(sum(owed.filter(isTheirs).map(({ amount }) => amount))).toBe(share);
        expect(new Set([...own, ...named.filter(isTheirs)].map(({ status }) => status))).toEqual(
          new Set([statusOf(person)]),
        );
        if (person.deleted) continue;
        expect(await person.read(PRIZES)).toMatchObject({
          share: String(share),
          total_earned: earned,
        });
        expect((await person.read(PAYOUT)).status).toBe(statusOf(person));
        if (person.points === undefined || person.banned) continue;
        const card = await person.read(`/api/profile/staking/users/${person.id}/user-staking-card`);
        expect(card).toMatchObject(places[person.address]);
      }
      const total = sum(owed.map(({ amount }) => amount));
      expect((await contest.organiser.read('/api/admin/prizes')).owed).toBe(String(total));
      expect(total > 0n && total <= parseEther(String(POOL))).toBe(true);
    }

    await mix(0, 20);
    await check();
    await contest.settle();
    await check();
    const shown = async () => [
      await standings(),
      await standings('projects'),
      await rowsOf('payments'),
    ];
    const settled = await shown();
    await mix(20, 30);
    expect(await shown()).toEqual(settled);
    await contest.amend();
    await check();
  },
);
