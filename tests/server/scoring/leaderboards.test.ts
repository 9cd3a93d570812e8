import { parse } from 'csv-parse/sync';
import { and, eq, sql } from 'drizzle-orm';
import { type Address, zeroHash } from 'viem';
import { beforeEach, describe, expect, it } from 'vitest';
import type { Leaderboard, ScoutScore } from '#domain/api/types.ts';
import { BP, POOL_KIND } from '#domain/points/staking.ts';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { tally } from '#domain/scoring/tally.ts';
import { DAY, dateOf, WEEK } from '#domain/time.ts';
import { projectTeammates, teamInvitations } from '#server/building/projects/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { notifications } from '#server/people/notifications/tables.ts';
import type { ChainEvent } from '#server/platform/chain/events.ts';
import { stakingMirror } from '#server/points/staking/mirror.ts';
import { indexSubjects, indexWeeks } from '#server/scoring/build-index/tables.ts';
import { settlements } from '#server/scoring/results/tables.ts';
import { scoutMirror } from '#server/scoring/scouts/mirror.ts';
import { useOwnApp } from '../support/own-app.ts';
import { type Entrant, type Results, resultsOn } from '../support/results.ts';

const app = useOwnApp();
const mirrors = [stakingMirror(app.wallClock), scoutMirror];
let contest: Results;
let block = 0;
/** The contest has two days, then the complete weeks 0 and 1, and is three days into week 2. */
let monday: number;
const weekAt = (week: number) => monday + week * WEEK;

beforeEach(async () => {
  contest = await resultsOn(app);
  monday = weekStartOf(app.clock.now() + WEEK);
  app.clock.advance(weekAt(2) + 3 * DAY - app.clock.now());
  await app.db
    .update(contests)
    .set({ startedAt: new Date(monday - 2 * DAY), endedAt: new Date(weekAt(3) + DAY) });
});

type Pool = { kind: number; address: Address; subjectId: number };

/** Its eight weeks before week 0 scored `before`. */
async function withWeeks(
  kind: number,
  address: Address,
  whose: ReturnType<typeof eq>,
  before: number,
  scores: number[],
): Promise<Pool> {
  const [{ id: subjectId }] = await app.db.select().from(indexSubjects).where(whose);
  const none = { data: [], total: 0 };
  await app.db.delete(indexWeeks).where(eq(indexWeeks.subjectId, subjectId));
  await app.db.insert(indexWeeks).values(
    [...Array(8).fill(before), ...scores].map((score, at) => ({
      ...{ subjectId, weekStart: weekAt(at - 8), score, counts: tally([]), isFrozen: at < 10 },
      ...{ effort: score, quality: 0, impact: 0, rulesVersion: 2, turn: 1, readAt: 0 },
      evidence: { counted: none, left_out: none },
    })),
  );
  return { kind, address, subjectId };
}

async function builder(before: number, ...scores: number[]) {
  const user = await contest.person(0);
  const whose = eq(indexSubjects.userId, user.id);
  return { ...user, ...(await withWeeks(POOL_KIND.builder, user.address, whose, before, scores)) };
}

async function project(owner: Entrant, before: number, ...scores: number[]) {
  const { id, wallet } = await contest.project(owner.id, 0);
  const whose = eq(indexSubjects.projectId, id);
  return { id, ...(await withWeeks(POOL_KIND.project, wallet, whose, before, scores)) };
}

async function link({ id: userId, username: login }: Entrant) {
  const since = { accountCreatedAt: new Date(0), linkedAt: new Date(0) };
  await app.db.insert(githubAccounts).values({ userId, login, githubId: ++block, ...since });
}

/** A negative amount is an unstake. */
async function stake({ address: account }: Entrant, pool: Pool, bp: number, at = monday - DAY) {
  const event = {
    eventName: bp > 0 ? 'Staked' : 'Unstaked',
    args: { account, kind: pool.kind, target: pool.address, amount: BigInt(Math.abs(bp)) * BP },
    ...{
      blockNumber: BigInt(++block),
      logIndex: 0,
      transactionHash: zeroHash,
      minedAt: new Date(at),
    },
  } as ChainEvent;
  for (const mirror of mirrors) await mirror.apply?.(app.db, [event]);
}

async function scout(pool?: Pool, bp = 250, at?: number) {
  const user = await contest.person();
  await link(user);
  if (pool) await stake(user, pool, bp, at);
  return user;
}

const setWeek = ({ subjectId }: Pool, week: number, change: object) =>
  app.db
    .update(indexWeeks)
    .set(change)
    .where(and(eq(indexWeeks.subjectId, subjectId), eq(indexWeeks.weekStart, weekAt(week))));

async function board(
  path = 'scouts',
  reader: Pick<Entrant, 'read'> = contest.organiser,
): Promise<Leaderboard> {
  await app.background.scoreScouts();
  return reader.read(`/api/leaderboards/${path}`);
}

const rowsOf = async (path?: string) =>
  (await board(path)).data.map(({ address, rank, score, movement }) => [
    address,
    rank,
    score,
    movement,
  ]);

async function working(user: Entrant): Promise<ScoutScore> {
  await app.background.scoreScouts();
  return contest.organiser.read(`/api/leaderboards/scouts/${user.username}`);
}

const pointsOf = async (user: Entrant) => (await working(user)).weeks.map(({ points }) => points);

async function sheet() {
  const { csv } = await contest.organiser.read('/api/admin/results/scouts.csv');
  return parse<Record<string, string>>(csv, { bom: true, columns: true });
}

describe('the scout score', () => {
  it('sums the complete weeks, and shows its working', async () => {
    // Its index is 20, then 28, then 27.
    const [riser, star] = [await builder(20, 56, 20, 31), await builder(90, 90, 90, 90)];
    const user = await scout(riser, 500);
    await stake(user, star, 1500);
    await setWeek(riser, 1, { isFrozen: false });
    const { score, weeks } = await working(user);
    expect(weeks.map((week) => [week.week_start, week.status, week.points])).toEqual([
      [dateOf(weekAt(0)), 'frozen', 9],
      [dateOf(weekAt(1)), 'provisional', -2],
      [dateOf(weekAt(2)), 'under_way', 1],
    ]);
    expect(weeks[0].pools).toMatchObject([
      {
        address: riser.address,
        slug: riser.username,
        held: String(500n * BP),
        share: 0.25,
        score: 56,
        index_before: 20,
        points: 9,
      },
      { address: star.address, share: 1 / 3, points: 0 },
    ]);
    expect([score, await rowsOf()]).toEqual([7, [[user.address, 1, 7, 0]]]);
  });

  it('counts the least that was held at any moment of a week', async () => {
    const pool = await builder(20, 56, 20, 31);
    const user = await scout(pool, 300, monday);
    await stake(user, pool, -200, monday + DAY);
    await stake(user, pool, 900, monday + DAY);
    await stake(user, pool, -1000, weekAt(2));
    await stake(user, pool, 50, weekAt(2) + 1000);
    const held = (await working(user)).weeks.map(({ pools }) =>
      pools.map((one) => BigInt(one.held) / BP),
    );
    expect(held).toEqual([[100n], [1000n], []]);
  });

  it('leaves out one’s own pools and the team’s, also from the sum', async () => {
    const [owner, mate, third, invited] = [
      await builder(0, 40),
      await builder(0, 40),
      await builder(0, 40),
      await builder(0, 40),
    ];
    const kiln = await project(owner, 0, 40);
    await app.db
      .insert(projectTeammates)
      .values([mate, third].map(({ id }, place) => ({ projectId: kiln.id, userId: id, place })));
    await app.db
      .insert(teamInvitations)
      .values({ projectId: kiln.id, userId: invited.id, place: 2 });
    for (const user of [owner, mate]) {
      for (const pool of [owner, mate, third, kiln]) await stake(user, pool, 9000);
      await stake(user, invited, 250);
    }
    // An invitation takes no consent, so it voids nothing.
    expect([(await pointsOf(owner))[0], (await pointsOf(mate))[0]]).toEqual([10, 10]);
    expect((await working(mate)).weeks[0].pools.map(({ is_own }) => is_own)).toEqual([
      false,
      true,
      true,
      true,
      true,
    ]);
  });

  it('keeps past weeks when a team changes or a builder leaves', async () => {
    const [fading, user] = [await builder(40, 20, 20, 20), await builder(0)];
    await stake(user, fading, 250);
    const [first, second] = await pointsOf(user);
    const kiln = await project(user, 0);
    await app.db
      .insert(projectTeammates)
      .values({ projectId: kiln.id, userId: fading.id, place: 0 });
    expect([first, await pointsOf(user)]).toEqual([-5, [first, second, 0]]);
    await contest.leave(fading);
    const { weeks } = await working(user);
    expect(weeks[0]).toMatchObject({
      status: 'frozen',
      points: -5,
      pools: [{ slug: null, user_id: null }],
    });
  });

  it('gives nothing for a week that is unread, and calls it provisional', async () => {
    const user = await scout(await builder(40, 60));
    expect((await working(user)).weeks[1]).toMatchObject({
      status: 'provisional',
      points: 0,
      pools: [{ score: null }],
    });
  });

  it('follows a week that is read again, a reorg, and an earlier end', async () => {
    const pool = await builder(20, 56, 20, 31);
    const [early, beforeStakes] = [await scout(), block];
    await stake(early, pool, 250);
    const beforeUnstake = block;
    await stake(early, pool, -250, weekAt(1) + DAY);
    const scores = async () => (await board()).data.map(({ score }) => score);
    expect(await scores()).toEqual([9]);
    for (const mirror of mirrors) await mirror.rewind(app.db, beforeUnstake);
    expect(await scores()).toEqual([7]);
    // This also lowers the index that the next week starts from.
    await setWeek(pool, 0, { score: 38 });
    expect([await scores(), await pointsOf(early)]).toEqual([[3.5], [4.5, -1, expect.any(Number)]]);
    await app.db.update(contests).set({ endedAt: new Date(weekAt(2) - 1) });
    expect(await scores()).toEqual([4.5]);
    for (const mirror of mirrors) await mirror.rewind(app.db, beforeStakes);
    expect(await scores()).toEqual([]);
  });

  it('writes nothing while nothing changes', async () => {
    await scout(await builder(20, 56, 20, 31));
    async function snapshotAfterScoring() {
      await app.background.scoreScouts();
      const written = sql`(select xmin::text as writer from buildstake.scored_weeks union all
        select xmin::text from buildstake.scout_places) written`;
      return app.db.select({ writer: sql`writer` }).from(written).orderBy(sql`1`);
    }
    expect(await snapshotAfterScoring()).toEqual(await snapshotAfterScoring());
  });
});

describe('the scouts’ board', () => {
  async function field() {
    const [early, late] = [await builder(20, 56, 20, 31), await builder(0, 0, 72, 0)];
    const [first, second] = [await scout(late), await scout(early)];
    return { early, late, first, second };
  }

  it('has ranks and their movement, overall and for this week', async () => {
    const { early, first, second } = await field();
    const newcomer = await scout(early, 125, weekAt(1) + DAY);
    expect(await rowsOf()).toEqual([
      [first.address, 1, 18, 1],
      [second.address, 2, 7, -1],
    ]);
    expect(await rowsOf('scouts?period=week')).toEqual([
      [second.address, 1, 1, 1],
      [newcomer.address, 2, 0.5, null],
      [first.address, 3, -4, -2],
    ]);
  });

  it('shares a rank in a tie whatever the BP, and pages by cursor as by number', async () => {
    const pool = await builder(0, 30, 0);
    for (const bp of [1000, 50_000, 100]) await scout(pool, bp);
    const first = await board('scouts?page_size=2');
    const next = await board(`scouts?page_size=2&cursor=${first.next_cursor}`);
    expect([...first.data, ...next.data].map(({ rank }) => rank)).toEqual([1, 1, 3]);
    expect(next).toMatchObject({ total: 3, num_pages: 2, next_cursor: null });
    expect(await board('scouts?page_size=2&page=2')).toEqual(next);
    expect(
      (
        await contest.organiser.send(
          'GET',
          `/api/leaderboards/builders?cursor=${first.next_cursor}`,
        )
      ).status,
    ).toBe(400);
  });

  it('shows someone without GitHub where they would stand, and ranks them once it is linked', async () => {
    const { late, second } = await field();
    const user = await contest.person();
    await stake(user, late, 200);
    expect(await board('scouts', user)).toMatchObject({
      total: 2,
      mine: [{ rank: null, would_rank: 2, score: 14.4 }],
    });
    expect((await board('scouts', second)).mine).toMatchObject([{ rank: 2, would_rank: null }]);
    await link(user);
    expect(await board('scouts', user)).toMatchObject({
      total: 3,
      mine: [{ rank: 2, would_rank: null }],
    });
  });

  it('drops the banned at once, and gives their rank to the next', async () => {
    const { first, second } = await field();
    await board();
    await contest.act(`people/${first.id}/ban`, { banned: true });
    const stale: Leaderboard = await first.read('/api/leaderboards/scouts');
    expect(stale).toMatchObject({
      data: [{ user_id: second.id }],
      mine: [{ status: 'banned', rank: null, would_rank: null }],
    });
    expect(await rowsOf()).toEqual([[second.address, 1, 7, 0]]);
  });

  it('is scouts.csv, which is scored when it is asked for', async () => {
    const { early, first, second } = await field();
    const [unlinked, loser] = [await contest.person(), await scout(await builder(40, 20))];
    await stake(unlinked, early, 250);
    expect((await sheet()).map((row) => [row.rank, row.username, row.scout_score])).toEqual([
      ['1', first.username, '18'],
      ['2', second.username, '7'],
      ['3', loser.username, '-5'],
      ['', unlinked.username, '7'],
    ]);
    expect((await sheet())[1].weekly_points).toBe(
      `${dateOf(weekAt(0))}: 9, ${dateOf(weekAt(1))}: -2`,
    );
  });

  it('stays as it was settled, until an amendment', async () => {
    const { early, first, second } = await field();
    app.clock.advance(WEEK);
    const views = async () => [await rowsOf(), await rowsOf('scouts?period=week'), await sheet()];
    const before = await views();
    await contest.settle();
    await setWeek(early, 2, { score: 100 });
    await contest.act(`people/${first.id}/exclusion`, { excluded: true });
    expect([await views(), (await board()).is_settled]).toEqual([before, true]);
    await contest.amend();
    expect(await rowsOf()).toEqual([[second.address, 1, 25.25, 0]]);
  });

  it('follows the scores where the results were settled without it', async () => {
    await field();
    await app.db.insert(settlements).values({ settledAt: new Date(0), sheets: [] });
    expect(await board()).toMatchObject({ total: 2, is_settled: false });
    expect((await contest.results()).sheets).not.toContainEqual(
      expect.objectContaining({ file: 'scouts.csv' }),
    );
  });
});

it('ranks builders and projects as the standings do, with this week and movement', async () => {
  const [steady, surging, excluded] = [
    await builder(0, 30, 30, 10),
    await builder(0, 0, 20, 60),
    await builder(0, 99),
  ];
  const kiln = await project(steady, 0, 5, 5, 5);
  await contest.act(`people/${excluded.id}/exclusion`, { excluded: true });
  expect(await rowsOf('builders')).toEqual([
    [surging.address, 1, 80, 1],
    [steady.address, 2, 70, -1],
  ]);
  expect(await rowsOf('builders?period=week')).toEqual([
    [surging.address, 1, 60, 1],
    [steady.address, 2, 10, -1],
  ]);
  expect((await steady.read('/api/standings')).places[steady.address].rank).toBe(2);
  expect((await board('builders', excluded)).mine).toMatchObject([
    { rank: null, status: 'excluded' },
  ]);
  expect((await board('projects', steady)).mine).toMatchObject([
    { address: kiln.address, name: 'Kiln', rank: 1, score: 15 },
  ]);

  const before = await rowsOf('projects');
  await contest.settle();
  await setWeek(kiln, 0, { score: 50 });
  expect(await rowsOf('projects')).toEqual(before);
});

it('tells each their rank in the past week once, when its pools have been read', async () => {
  const [pool, idle] = [await builder(20, 56, 20, 31), await builder(0, 0, 0)];
  const [second, first] = [await scout(pool), await scout(idle)];
  const lastRead = (readAt: number) =>
    app.db.update(indexSubjects).set({ readAt, turnAt: readAt + DAY });
  async function told() {
    await app.background.scoreScouts();
    const rows = await app.db.select().from(notifications).where(eq(notifications.kind, 'rank'));
    return Object.fromEntries(rows.map(({ userId, values }) => [userId, values]));
  }
  await lastRead(weekAt(2) - 1);
  expect(await told()).toEqual({});
  await lastRead(weekAt(2));
  const ranks = {
    [first.id]: { board: 'scouts', rank: 1, of: 2 },
    [second.id]: { board: 'scouts', rank: 2, of: 2 },
    [pool.id]: { board: 'builders', rank: 1, of: 2 },
  };
  expect(await told()).toEqual(ranks);
  await setWeek(pool, 1, { score: 90 });
  expect(await told()).toEqual(ranks);
  expect(await app.db.$count(notifications, eq(notifications.kind, 'rank'))).toBe(3);
});
