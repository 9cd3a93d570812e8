import { and, eq, sql } from 'drizzle-orm';
import { toHex } from 'viem';
import { beforeEach, describe, expect, it } from 'vitest';
import { BUILDER_ORDERS } from '#domain/building/builder-order.ts';
import { SUBMISSION_ORDERS } from '#domain/building/submission-order.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { HOUR } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { addProject } from '#server/building/projects/add-project.ts';
import { projects } from '#server/building/projects/tables.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { builderListings } from '#server/contest/lists/tables.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { deleteAccount } from '#server/overview/account/delete-account.ts';
import { setPersonBan } from '#server/overview/admin/people.ts';
import { members } from '#server/people/community/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import { holdIndexers } from '#server/platform/chain/checkpoints.ts';
import { addPools } from '#server/points/staking/pool-sync.ts';
import { pools } from '#server/points/staking/tables.ts';
import { client } from '../support/client.ts';
import { idsOf, useFeed } from '../support/feed.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { countQueries } from '../support/queries.ts';

const feed = useFeed();
const { visitor, clock } = feed;
const listed = async (path: string) => idsOf(await visitor.read(path));
let directory: string;
beforeEach(async () => {
  await feed.app.reset();
  directory = await visitor.directoryPath();
});

/** A builder with a submitted project. The nth of each has the id n. */
async function enter(trackId = 1) {
  const { db } = feed.app;
  const { id: userId, address } = await feed.app.newUser();
  await addBuilders(db, [{ userId, address, weeklyScores: [], joinedAt: new Date(clock.now()) }]);
  const submitted = { wallet: address, trackId, submittedAt: clock.now() };
  await addProject(db, { ownerId: userId, title: 'Kiln', createdAt: clock.now(), ...submitted });
  await addPools(db, POOL_KIND.project, [address]);
  return { userId, address };
}

describe('the lists of builders and projects', () => {
  it('give each of those who ask at once their own login and follows', async () => {
    const rows = [await enter(), await enter(), await enter()].reverse();
    const people = [await feed.app.signIn(), await feed.app.signIn(), await feed.app.signIn()];
    for (const place of [0, 1])
      await people[place].post(`/api/profile/users/${rows[place].userId}/follow`);
    const readers = [...people, client(IN_PROCESS_URL, 'unknown', feed.app.fetch)];
    const replies = await Promise.all(readers.map(({ send }) => send('GET', directory)));
    expect(replies.map(({ headers }) => headers.get('Viewer'))).toEqual([
      ...people.map(({ id }) => id),
      'visitor',
    ]);
    expect(
      replies.map(({ body }) =>
        body.data.filter((row) => row.user_card.is_following).map((row) => row.user_id),
      ),
    ).toEqual([[rows[0].userId], [rows[1].userId], [], []]);
  });

  it('follow each score, weight, stake and text', async () => {
    const { db } = feed.app;
    const [first, second] = [await enter(), await enter(), await enter()];
    await db.update(builders).set({ activeScore: 5 }).where(eq(builders.id, 1));
    await db.update(projects).set({ activeScore: 5, searchText: 'loom' }).where(eq(projects.id, 2));
    await db.update(users).set({ searchText: 'the weaver' }).where(eq(users.id, second.userId));
    await db.update(pools).set({ weight: 9 }).where(eq(pools.address, second.address));
    const projectPool = and(eq(pools.address, first.address), eq(pools.kind, POOL_KIND.project));
    await db.update(pools).set({ totalStaked: 7n }).where(projectPool);

    for (const [path, ids] of [
      [directory, [1, 3, 2]],
      [`${directory}?order_by=-user_state__est_apy`, [2, 3, 1]],
      [`${directory}?order_by=-user_state__total_staking`, [3, 2, 1]],
      [`${directory}?search=the+weaver`, [2]],
      ['/api/submissions', [2, 3, 1]],
      ['/api/submissions?order_by=project_apr', [1, 3, 2]],
      ['/api/submissions?order_by=-total_stake', [1, 3, 2]],
      ['/api/submissions?search=loom', [2]],
    ] as const) {
      expect(await listed(path), path).toEqual(ids);
    }
  });

  it('put first who is furthest above their index, also after a ban is lifted', async () => {
    const { db } = feed.app;
    const [{ userId }] = [await enter(), await enter(), await enter()];
    await setPersonBan(db, userId, true, clock.now());
    for (const table of [builders, projects]) {
      await db
        .update(table)
        .set({ weeklyScores: [0, 30], buildIndex: 20 })
        .where(eq(table.id, 1));
      await db
        .update(table)
        .set({ weeklyScores: [80, 0, 99], buildIndex: 90 })
        .where(eq(table.id, 3));
    }
    await setPersonBan(db, userId, false, clock.now());
    for (const path of [
      `${directory}?order_by=-user_state__rising`,
      '/api/submissions?order_by=-rising',
    ]) {
      expect(await listed(path), path).toEqual([1, 2, 3]);
    }
  });

  it('bring back a banned builder with what changed meanwhile', async () => {
    const { db } = feed.app;
    const [{ userId, address }] = [await enter(), await enter()];
    const byStake = `${directory}?order_by=-user_state__total_staking`;
    await setPersonBan(db, userId, true, clock.now());
    expect(await visitor.read(byStake)).toMatchObject({ total: 1, data: [{ id: 2 }] });
    await db.update(pools).set({ totalStaked: 7n }).where(eq(pools.address, address));
    await setPersonBan(db, userId, false, clock.now());
    expect(await visitor.read(byStake)).toMatchObject({ total: 2, data: [{ id: 1 }, { id: 2 }] });
  });

  it('find a word that only the far end of the order holds', async () => {
    const { db } = feed.app;
    const entrants = Array.from({ length: 1100 }, (_, n) => ({
      address: toHex(n + 1, { size: 20 }),
      username: `builder${n}`,
      searchText: n < 25 ? 'an early weaver' : 'a late potter',
      ...{ nickname: '', avatar: '', createdAt: new Date(clock.now()) },
    }));
    const added = await db.insert(users).values(entrants).returning();
    const joining = { weeklyScores: [], joinedAt: new Date(clock.now()) };
    await addBuilders(
      db,
      added.map(({ id, address }) => ({ userId: id, address, ...joining })),
    );

    const first = await visitor.read(`${directory}?search=weaver&page_size=20`);
    expect([first.total, idsOf(first).slice(0, 2)]).toEqual([25, [25, 24]]);
    for (const rest of [`cursor=${first.next_cursor}`, 'page=2']) {
      expect(await listed(`${directory}?search=weaver&page_size=20&${rest}`)).toEqual([
        5, 4, 3, 2, 1,
      ]);
    }
    expect(await visitor.read(`${directory}?search=potter&page_size=1&page=1075`)).toMatchObject({
      total: 1075,
      data: [{ id: 26 }],
      next_cursor: null,
    });
    expect((await visitor.read(directory)).total).toBe(1100);
  });

  it('count each track, and no project that is not submitted', async () => {
    const { db } = feed.app;
    const [{ userId }] = [await enter(1), await enter(1), await enter(2)];
    await addProject(db, { ownerId: userId, title: 'Draft', createdAt: clock.now() });
    await db.update(projects).set({ trackId: 2 }).where(eq(projects.id, 1));
    expect((await visitor.read('/api/contests/current')).statistics).toMatchObject({
      total_devs: 3,
      total_projects: 3,
      projects_by_track: { 1: 1, 2: 2, 3: 0 },
    });
    expect(await visitor.read('/api/submissions?track_id=2')).toMatchObject({
      total: 2,
      data: [{ id: 3 }, { id: 1 }],
    });
  });
});

describe.each(['/api/posts?', '/api/posts/trending?', '/api/posts?feed_type=BUILDER_ACTIVITIES&'])(
  '%s',
  (path) => {
    it('numbers its pages truly after likes, deletions, hiding and a ban', async () => {
      const { db } = feed.app;
      const [ann, bob] = [await feed.join(), await feed.join()];
      const ids: string[] = [];
      for (let n = 0; n < 18; n++) {
        clock.advance((n % 4) * HOUR);
        ids.push((await (n % 3 === 0 ? bob : ann).publish()).id);
      }
      await db.update(posts).set({ type: 'GITHUB' }).where(sql`serial % 2 = 1`);

      async function expectPages(all: number, activities: number) {
        const total = path.includes('ACTIVITIES') ? activities : all;
        const whole = await listed(`${path}page_size=100`);
        expect(whole).toHaveLength(total);
        for (let page = 1; page <= total / 2 + 2; page++) {
          const reply = await visitor.read(`${path}page_size=2&page=${page}`);
          expect([reply.total, idsOf(reply)]).toEqual([total, whole.slice(page * 2 - 2, page * 2)]);
        }
      }

      await bob.post(`/api/posts/${ids[1]}/like`);
      await ann.send('DELETE', `/api/posts/${ids[4]}`);
      await db.update(posts).set({ isHidden: true }).where(eq(posts.id, ids[6]));
      await expectPages(16, 7);
      await setPersonBan(db, bob.id, true, clock.now());
      await expectPages(11, 5);
      await setPersonBan(db, bob.id, false, clock.now());
      await db.update(posts).set({ isHidden: false });
      await expectPages(17, 8);
    });
  },
);

it('loses nothing among writers that overlap', async () => {
  const { db } = feed.app;
  const ann = await feed.join();
  const entrants = await Promise.all(Array.from({ length: 8 }, () => enter()));
  await Promise.all(
    entrants.flatMap(({ userId, address }) => [
      db.update(pools).set({ weight: 9 }).where(eq(pools.address, address)),
      db.update(builders).set({ activeScore: 5 }).where(eq(builders.userId, userId)),
      db.update(users).set({ searchText: 'weaver' }).where(eq(users.id, userId)),
      ann.publish(),
    ]),
  );
  expect(await db.select().from(builderListings)).toMatchObject(
    Array(8).fill({ weight: 9, activeScore: 5, searchText: 'weaver' }),
  );
  for (const path of [directory, '/api/submissions', '/api/posts']) {
    expect((await visitor.read(path)).total, path).toBe(8);
  }
});

describe.runIf(process.env.TEST_DATABASE_URL)('on PostgreSQL', () => {
  function untilOneWaits() {
    const waiting = sql`datname = current_database() and wait_event_type = 'Lock'`;
    const count = () => feed.app.db.$count(sql`pg_stat_activity`, waiting);
    return expect.poll(count, { timeout: 10_000 }).toBe(1);
  }

  it('a builder who is listed again has the weight that was being written meanwhile', async () => {
    const { db } = feed.app;
    const { userId, address } = await enter();
    await setPersonBan(db, userId, true, clock.now());
    let restored: Promise<unknown>;
    await db.transaction(async (tx) => {
      await tx.update(pools).set({ weight: 9 }).where(eq(pools.address, address));
      restored = setPersonBan(db, userId, false, clock.now());
      await untilOneWaits();
    });
    await restored;
    expect(await db.select().from(builderListings)).toMatchObject([{ weight: 9 }]);
  });

  it('an account is deleted while the indexer writes its builder, then its project', async () => {
    const { db } = feed.app;
    const { userId } = await enter();
    const [{ username }] = await db.select().from(users).where(eq(users.id, userId));
    let deleted: Promise<unknown>;
    await db.transaction(async (tx) => {
      await holdIndexers(tx);
      await tx.update(pools).set({ weight: 9 }).where(eq(pools.kind, POOL_KIND.builder));
      deleted = deleteAccount({ db, clock, wallClock: clock }, userId, username);
      await untilOneWaits();
      await tx.update(pools).set({ weight: 9 }).where(eq(pools.kind, POOL_KIND.project));
    });
    await deleted;
    expect(await listed(directory)).toEqual([]);
  });
});

describe('a page', () => {
  it('takes a fixed number of queries, whatever its size, sort and depth', async () => {
    const ann = await feed.join();
    for (let n = 0; n < 12; n++) {
      await enter();
      await ann.publish();
    }
    const lists: [path: string, queries: number, forNumber?: number][] = [
      ...BUILDER_ORDERS.map((order) => [`${directory}?order_by=${order}&`, 8]),
      ...SUBMISSION_ORDERS.map((order) => [`/api/submissions?order_by=${order}&`, 12]),
      [`${directory}?search=%40&`, 8],
      ['/api/submissions?track_id=1&search=kiln&', 12],
      ['/api/posts?', 5, 6],
      ['/api/posts/trending?', 5, 6],
    ];
    const queriesFor = (path: string) => countQueries(feed.app.db, () => ann.read(path));
    for (const [path, queries, forNumber = queries] of lists) {
      const { next_cursor } = await ann.read(`${path}page_size=8`);
      expect(
        [
          await queriesFor(`${path}page_size=1`),
          await queriesFor(`${path}page_size=12`),
          await queriesFor(`${path}cursor=${next_cursor}`),
          await queriesFor(`${path}page_size=2&page=6`),
        ],
        path,
      ).toEqual([queries, queries, queries, forNumber]);
    }
  });
});

describe('a visitor’s first page', () => {
  async function snapshot() {
    const text = sql<string>`pg_current_snapshot()::text`;
    return (await feed.app.db.select({ text }).from(users))[0].text;
  }

  it('takes one query until anything is written', async () => {
    await enter();
    await (await feed.join()).publish();
    for (const path of [directory, '/api/submissions', '/api/posts', '/api/posts/trending']) {
      const { version } = (await feed.app.db.select().from(users))[0];
      const moment = await snapshot();
      const before = await visitor.read(path);
      const queries = await countQueries(feed.app.db, async () => {
        expect(await visitor.read(path)).toEqual(before);
      });
      // On PostgreSQL, another test's database may have been written to, which counts as well.
      if (!process.env.TEST_DATABASE_URL || moment === (await snapshot())) expect(queries).toBe(1);

      const nickname = `Renamed ${version}`;
      await feed.app.db.update(users).set({ nickname, version: version + 1 });
      expect(JSON.stringify(await visitor.read(path)), path).toContain(nickname);
    }
  });

  it('is never a signed-in person’s, nor given to one', async () => {
    const ann = await feed.join();
    await ann.post(`/api/posts/${(await ann.publish()).id}/like`);
    const liked = [];
    for (const reader of [ann, visitor, ann]) {
      liked.push((await reader.read('/api/posts')).data[0].is_liked);
    }
    expect(liked).toEqual([true, false, true]);
  });

  it('changes at the contest’s end, though nothing is written', async () => {
    const { db } = feed.app;
    await enter();
    await enter();
    await db.update(builders).set({ activeScore: 5 }).where(eq(builders.id, 1));
    clock.advance((await readContestRow(db)).endedAt.getTime() - clock.now() - 1);
    expect(await listed(directory)).toEqual([1, 2]);
    clock.advance(1);
    expect(await listed(directory)).toEqual([2, 1]);
  });
});

describe('the community and all projects', () => {
  it('have the same rows by number as by cursor, across buckets, less who is banned or deleted', async () => {
    const { db } = feed.app;
    const { userId } = await enter();
    const people = Array.from({ length: 600 }, (_, n) => ({
      ...{ username: `member${n}`, searchText: '', nickname: '', avatar: '' },
      ...{ isBanned: n % 7 === 0, createdAt: new Date(clock.now()) },
    }));
    const added = await db.insert(users).values(people).returning();
    await db
      .insert(members)
      .values(added.map(({ id }) => ({ userId: id, joinedAt: new Date(clock.now()) })));
    await db.delete(members).where(eq(members.id, 300));
    await db.insert(projects).values(
      added.slice(0, 250).map((_, n) => ({
        ownerId: userId,
        projectName: `p${n}`,
        title: 'P',
        searchText: '',
        createdAt: clock.now() - n * HOUR,
      })),
    );
    await db.update(projects).set({ projectName: 'deleted--9' }).where(eq(projects.id, 9));

    for (const [path, total] of [
      [directory.replace('events-all', 'events-published'), 514],
      ['/api/projects', 250],
    ] as const) {
      let page = await visitor.read(`${path}?page_size=100`);
      let seen = page.data.length;
      while (page.next_cursor) {
        page = await visitor.read(`${path}?page_size=100&cursor=${page.next_cursor}`);
        expect(await visitor.read(`${path}?page_size=100&page=${page.current_page}`)).toEqual(page);
        seen += page.data.length;
      }
      expect([page.total, seen], path).toEqual([total, total]);
      expect((await visitor.read(`${path}?page_size=100&page=9`)).data).toEqual([]);
    }
  });
});
