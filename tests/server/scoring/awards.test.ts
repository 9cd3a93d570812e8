import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { getAddress, parseEther } from 'viem';
import { beforeEach, describe, expect, it } from 'vitest';
import { inWords } from '#domain/people/notifications.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { MAX_AWARDS } from '#domain/scoring/awards.ts';
import { DAY } from '#domain/time.ts';
import { projects, projectTeammates } from '#server/building/projects/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { readOwnFiles } from '#server/overview/account/own-data.ts';
import { settle } from '#server/overview/admin/results.ts';
import { BROADCAST_JOB, broadcastJob } from '#server/people/notifications/broadcast.ts';
import { runJobsOf } from '#server/platform/jobs/runner.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { moveAwards } from '#server/scoring/awards/shares.ts';
import { awards } from '#server/scoring/awards/tables.ts';
import { criteria, judges, reviews } from '#server/scoring/judging/tables.ts';
import { readContactSheet, readSheets } from '#server/scoring/results/sheets.ts';
import { addPreview } from '#server/web/previews/tags.ts';
import { client } from '../support/client.ts';
import { credit } from '../support/console.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { useOwnApp } from '../support/own-app.ts';
import { ok } from '../support/projects.ts';
import { type Entrant, type Results, resultsOn } from '../support/results.ts';

const app = useOwnApp();
const visitor = client(IN_PROCESS_URL, undefined, (request) => app.fetch(request));
let contest: Results;

beforeEach(async () => {
  contest = await resultsOn(app);
});

const listed = () => contest.organiser.read('/api/admin/awards');
const winners = async () => (await visitor.read('/api/winners')).data;
const codeOf = async (sent: ReturnType<typeof visitor.post>) => (await sent).body.code;
const edit = (id: number, body: object) =>
  contest.organiser.send('PATCH', `/api/admin/awards/${id}`, { body });
const give = (award: number, kind: string, winner: { id: number | string }, more = {}) =>
  contest.ask(`awards/${award}/winner`, { kind, winner_id: winner.id, given: true, ...more });
const publish = async () => contest.ask('publication', { digest: (await listed()).digest });
const told = async (user: Entrant) =>
  (await user.read('/api/notifications')).data.map((one) => inWords(one).text);
const preview = () => addPreview(app.services, 'winners', '', '<title>Buildstake</title>');

async function offer(amount: number, more = {}): Promise<number> {
  await contest.act('awards', { name: 'Grand prize', amount, ...more });
  return (await listed()).data.at(-1).id;
}

async function rowsOf(name: string, ...wanted: string[]) {
  const sheet = (await readSheets(app.db)).find(({ file }) => file === name);
  return sheet?.cells.map((row) => wanted.map((column) => row[sheet.columns.indexOf(column)]));
}

/** What the sheet of payments owes each of them. */
async function owed(...people: Entrant[]) {
  const rows = new Map((await rowsOf('payments.csv', 'username', 'owed')) as [string, string][]);
  return people.map(({ username }) => rows.get(username) ?? '0');
}

async function team() {
  const [owner, ana, ben] = [
    await contest.person(5),
    await contest.person(),
    await contest.person(),
  ];
  const project = await contest.project(owner.id, 5);
  await app.db
    .insert(projectTeammates)
    .values([ana, ben].map(({ id }, place) => ({ projectId: project.id, userId: id, place })));
  const all = [owner, ana, ben];
  const path = `/api/my-projects/${project.id}`;
  const split = (parts: number[], by = owner) =>
    by.post(`${path}/split`, {
      split: parts.map((own, at) => ({ user_id: all[at].id, parts: own })),
    });
  const drop = ({ id }: Entrant) =>
    app.db.delete(projectTeammates).where(eq(projectTeammates.userId, id));
  return { owner, ana, ben, all, project, split, drop, page: `${path}/awards` };
}

async function winningTeam(amount = 90) {
  const made = await team();
  const award = await offer(amount);
  await ok(give(award, 'project', made.project));
  await ok(publish());
  return { ...made, award };
}

async function judge(marked: [project: { id: number }, mark: number, more?: object][]) {
  const [criterion] = await app.db
    .insert(criteria)
    .values({ name: 'Craft', description: '', weight: 1 })
    .returning();
  const [{ id }] = await app.db.insert(judges).values({ name: 'Ines', linkHash: 'a' }).returning();
  for (const [project, mark, more] of marked) {
    const marks = { [criterion.id]: mark };
    await app.db.insert(reviews).values({ judgeId: id, projectId: project.id, marks, ...more });
  }
}

describe('defining awards', () => {
  it('shows everyone what is on offer, and logs each change once', async () => {
    const stage = async () => (await visitor.read('/api/contests/current')).award_stage;
    expect([await stage(), await preview()]).toEqual([null, '<title>Buildstake</title>']);
    const body = { name: ' Best tool ', amount: 500, track_id: 2, sponsor: 'Acme' };
    const headers = { 'Idempotency-Key': randomUUID() };
    for (const _ of [1, 2]) {
      await ok(contest.organiser.send('POST', '/api/admin/awards', { body, headers }));
    }
    expect(await stage()).toBe('offered');
    const [{ id }] = await winners();
    for (const _ of [1, 2]) await ok(edit(id, { amount: 600, base: { amount: 500 } }));
    expect((await edit(id, { amount: 700, base: { amount: 500 } })).status).toBe(412);
    expect(await winners()).toEqual([
      { ...body, id, name: 'Best tool', amount: 600, project: null, people: [] },
    ]);
    await ok(contest.organiser.send('DELETE', `/api/admin/awards/${id}`));
    const { data } = await contest.organiser.read('/api/admin/audit-log');
    expect(data.map(({ action }) => action)).toEqual([
      'award.delete',
      'award.edit',
      'award.create',
    ]);
  });

  it('refuses bad terms, and one award too many', async () => {
    const add = (more: object) => codeOf(contest.ask('awards', { name: 'A', amount: 1, ...more }));
    expect(await add({ name: ' ' })).toBe('required');
    expect(await add({ amount: 1.5 })).toBe('bad_whole_number');
    expect(await add({ track_id: 9 })).toBe('unknown_track');
    await app.db.insert(awards).values(Array(MAX_AWARDS).fill({ name: 'A', amount: 1 }));
    expect(await add({})).toBe('too_many_awards');
  });
});

describe('giving', () => {
  it('lists projects by the judges’ ranking, and then by the standings', async () => {
    const { id } = await contest.person(1);
    const made = [];
    for (const points of [40, 30, 20, 10, 50]) made.push(await contest.project(id, points));
    await judge([
      [made[2], 2],
      [made[3], 4],
    ]);
    await contest.act(`projects/${made[4].id}/ban`, { banned: true });
    await app.db.update(projects).set({ trackId: 2 }).where(eq(projects.id, made[1].id));
    const read = async (query = '') =>
      (await contest.organiser.read(`/api/admin/candidates?${query}`)).data.map((row) => [
        row.id,
        row.judged?.rank,
        row.rank,
      ]);
    expect(await read()).toEqual([
      [made[3].id, 1, 4],
      [made[2].id, 2, 3],
      [made[0].id, undefined, 1],
      [made[1].id, undefined, 2],
    ]);
    expect(await read('track_id=2')).toEqual([[made[1].id, undefined, 2]]);
    expect(await read('kind=builder')).toEqual([[id, undefined, 1]]);
    expect(await read('kind=scout')).toEqual([]);
  });

  it('takes only a competing entrant of the kind and track', async () => {
    const { owner, ana, project } = await team();
    const [award, forTools] = [await offer(10), await offer(10, { track_id: 2 })];
    expect(await codeOf(give(forTools, 'project', project))).toBe('award_other_track');
    expect(await codeOf(give(award, 'builder', ana))).toBe('no_such_candidate');
    expect(await codeOf(give(award, 'scout', ana))).toBe('no_such_candidate');
    expect(await codeOf(give(award, 'project', owner))).toBe('no_such_candidate');
    await contest.act(`people/${owner.id}/exclusion`, { excluded: true });
    expect(await codeOf(give(award, 'project', project))).toBe('winner_not_competing');

    await app.db.insert(ledger).values({
      ...{ block: 1, logIndex: 0, txHash: '0x01', minedAt: new Date(0), type: 'stake' },
      ...{ account: ana.address, kind: POOL_KIND.builder, target: owner.address, amount: 1n },
    });
    await ok(give(award, 'scout', ana));
    await ok(publish());
    expect(await owed(ana)).toEqual(['10']);
  });

  it('can be repeated, and never replaces a winner unseen', async () => {
    const [first, second] = [await contest.person(1), await contest.person(2)];
    const award = await offer(10);
    for (const _ of [1, 2]) await ok(give(award, 'builder', first));
    expect(await codeOf(give(award, 'builder', second))).toBe('award_given');
    expect(await codeOf(contest.organiser.send('DELETE', `/api/admin/awards/${award}`))).toBe(
      'award_given',
    );
    const { digest } = await listed();
    await ok(give(award, 'builder', first, { given: false }));
    await ok(give(award, 'builder', second));
    await ok(give(award, 'builder', first, { given: false }));
    expect((await listed()).data[0].winner.id).toBe(second.id);
    expect(await codeOf(contest.ask('publication', { digest }))).toBe('winners_changed');
  });
});

describe('before the publication', () => {
  it('nothing that a winner can read changes, even through a settlement', async () => {
    const { owner, project, page } = await team();
    const ids = [await offer(90), await offer(10)];
    await judge([[project, 3, { comment: 'Lovely', isForTeam: true }]]);
    async function seen() {
      const paths = ['winners', 'missions/prizes', 'missions/payout-address', 'corrections'];
      const all = [await preview(), await owner.read(page), await told(owner)];
      for (const path of paths) all.push(await owner.read(`/api/${path}`));
      for await (const { name, content } of readOwnFiles(app.db, owner)) all.push(name + content);
      return [...all, await readSheets(app.db), await readContactSheet(app.db)];
    }
    const before = await seen();
    await ok(give(ids[0], 'project', project));
    await ok(give(ids[1], 'builder', owner));
    await ok(give(ids[1], 'builder', owner, { given: false }));
    await ok(give(ids[1], 'builder', owner));
    expect(await seen()).toEqual(before);
    expect(JSON.stringify(before)).not.toContain('Lovely');

    await expect(contest.settle()).rejects.toThrow('not published');
    const review = { digest: (await contest.results()).digest, accept_doubts: true };
    await app.db.transaction((tx) => settle(tx, review, app.clock.now()));
    expect(await owner.read('/api/missions/prizes')).toMatchObject({ share: '0', awarded: '0' });
  });
});

describe('publishing', () => {
  it('waits for a winner who competes, and for its date', async () => {
    const builder = await contest.person(1);
    const award = await offer(10);
    expect(await codeOf(publish())).toBe('no_award_given');
    await ok(give(award, 'builder', builder));
    await app.db.update(contests).set({ winnersAt: new Date(app.clock.now() + DAY) });
    app.clock.advance(DAY - 1);
    expect(await codeOf(publish())).toBe('winners_not_due');
    app.clock.advance(1);
    await contest.act(`people/${builder.id}/exclusion`, { excluded: true });
    expect(await codeOf(publish())).toBe('winner_not_competing');
    expect((await listed()).published_at).toBeNull();
    await contest.act(`people/${builder.id}/exclusion`, { excluded: false });
    for (const _ of [1, 2]) await ok(publish());
    expect(await owed(builder)).toEqual(['10']);
  });

  it('shows the winners, tells everyone, and gives teams the comments marked for them', async () => {
    const { owner, ana, all, project, page } = await team();
    const loser = await contest.person(1);
    const other = await contest.project(loser.id, 1);
    await judge([
      [project, 4, { comment: 'Lovely', isForTeam: true, note: 'Secret' }],
      [other, 1, { comment: 'For the panel' }],
    ]);
    await ok(give(await offer(90, { name: '<Best>' }), 'project', project));
    await ok(publish());
    await runJobsOf(app.services, BROADCAST_JOB, broadcastJob(app.services));

    expect(await winners()).toMatchObject([
      { project: { id: project.id, owner_id: owner.id }, people: all.map(({ id }) => ({ id })) },
    ]);
    expect((await told(ana)).sort()).toEqual([
      'The judges left comments for your team',
      'The winners are announced',
      'You won “<Best>”',
    ]);
    expect(await told(loser)).toEqual(['The winners are announced']);
    expect((await ana.read(page)).comments).toEqual(['Lovely']);
    expect((await loser.read(`/api/my-projects/${other.id}/awards`)).comments).toEqual([]);
    expect(await codeOf(loser.send('GET', page))).toBe('team_only');

    const head = await preview();
    expect(head).toContain('property="og:description" content="&lt;Best&gt;: Kiln"');
    const image = await app.fetch(new Request(`${/og:image" content="([^"]*)/.exec(head)?.[1]}`));
    expect(await sharp(await image.arrayBuffer()).metadata()).toMatchObject({ width: 1200 });
    const files = [];
    for await (const { name } of readOwnFiles(app.db, ana)) files.push(name);
    expect(files).toContain('data/award_shares.user_id.json');
  });

  it('leaves a winner to be replaced, with a reason that they see', async () => {
    const { owner, ana, all, project, award } = await winningTeam();
    expect(await codeOf(edit(award, { amount: 1 }))).toBe('award_given');
    const takeBack = (reason: string) => give(award, 'project', project, { given: false, reason });
    expect(await codeOf(takeBack(''))).toBe('award_needs_reason');
    await ok(takeBack('Copied'));
    expect((await ana.read('/api/corrections')).data).toMatchObject([
      { action: 'award.take', reason: 'Copied' },
    ]);
    expect(await told(ana)).toEqual([]);
    await ok(give(award, 'builder', owner));
    expect(await owed(...all)).toEqual(['90', '0', '0']);
    expect(await winners()).toMatchObject([{ project: null, people: [{ id: owner.id }] }]);
  });
});

describe('a team’s split', () => {
  it('is equal unless the owner sets it, and adds up exactly', async () => {
    const { all } = await winningTeam(100);
    expect(await owed(...all)).toEqual(['33.333334', '33.333333', '33.333333']);
  });

  it('is the owner’s to set for the whole team, which is told', async () => {
    const { ana, split, page } = await team();
    expect(await codeOf(split([1, 9, 1], ana))).toBe('not_your_project');
    expect(await codeOf(split([1, 2]))).toBe('split_team_changed');
    expect(await codeOf(split([0, 0, 0]))).toBe('no_parts');
    for (const _ of [1, 2]) await ok(split([2, 1, 0]));
    const parts = async () => (await ana.read(page)).split.map((row) => row.parts);
    expect(await parts()).toEqual([2, 1, 0]);
    expect((await ana.read('/api/notifications')).data).toMatchObject([{ kind: 'split' }]);
    await ok(split([]));
    expect(await parts()).toEqual([1, 1, 1]);
  });

  it('leaves no name of a deleted project in its team’s inboxes', async () => {
    const { owner, ana, project } = await team();
    await judge([[project, 4, { comment: 'Lovely', isForTeam: true }]]);
    await ok(give(await offer(1), 'project', project));
    await ok(publish());
    const inbox = async () => JSON.stringify(await ana.read('/api/notifications'));
    expect(await inbox()).toContain('kiln');
    await contest.leave(owner);
    expect(await inbox()).not.toContain('kiln');
  });

  it('leaves out whoever left before the publication, and is fixed by it', async () => {
    const { ana, ben, all, project, split, drop } = await team();
    await ok(split([50, 30, 20]));
    await ok(give(await offer(700), 'project', project));
    await drop(ana);
    await ok(publish());
    await drop(ben);
    expect(await codeOf(split([1]))).toBe('split_is_fixed');
    expect(await owed(...all)).toEqual(['500', '0', '200']);
  });

  it('is equal again if all who had a part have left', async () => {
    const { ana, all, project, split, drop } = await team();
    await ok(split([0, 1, 0]));
    await drop(ana);
    await ok(give(await offer(10), 'project', project));
    await ok(publish());
    expect(await owed(...all)).toEqual(['5', '0', '5']);
  });
});

describe('the money', () => {
  it('comes on top of the pool and the cap, and waits for a payout address', async () => {
    await app.db.update(contests).set({ content: '{"prize_total":5}', prizeCap: 8 });
    const { owner, ana, ben } = await winningTeam();
    await credit(app, owner.id, 10);
    expect(await owner.read('/api/missions/prizes')).toMatchObject({
      awarded: String(parseEther('30')),
      share: String(parseEther('35')),
    });
    expect(await rowsOf('prize-ledger.csv', 'mission', 'amount', 'share', 'note')).toEqual([
      ['builder_starter', '10', '5', ''],
      ...Array(3).fill(['award-1', '30', '30', 'Grand prize']),
    ]);
    expect((await readContactSheet(app.db)).csv).toContain(ben.username);
    expect(await ana.read('/api/missions/payout-address')).toMatchObject({ is_needed: true });
    const early = await contest.giveAddress(ana);
    await contest.settle();
    const late = await contest.giveAddress(ben);
    expect(await rowsOf('payouts.csv', 'address', 'amount')).toEqual([[early, '30']]);
    expect(await rowsOf('late-payouts.csv', 'address', 'amount')).toEqual([[late, '30']]);
    expect(await rowsOf('awaiting-address.csv', 'amount')).toEqual([['35']]);
  });

  it('leaves settled results as they are, until an amendment', async () => {
    const builder = await contest.person(1);
    await credit(app, builder.id, 10);
    await contest.giveAddress(builder);
    await contest.settle();
    const settled = await readSheets(app.db);
    await ok(give(await offer(90), 'builder', builder));
    expect((await contest.results()).amendment).toBeNull();
    await ok(publish());
    expect(await readSheets(app.db)).toEqual(settled);
    expect((await contest.results()).amendment.changes).toEqual([
      `@${builder.username} gets 100.00 USDT, not 10.00.`,
    ]);
    await contest.amend();
    expect(await rowsOf('payouts.csv', 'amount')).toEqual([['100']]);
    const first = await contest.organiser.read('/api/admin/results/payouts.csv?version=1');
    expect(first.csv).toBe(settled.find(({ file }) => file === 'payouts.csv')?.csv);
  });

  it.each([
    ['ban', 'banned'],
    ['exclusion', 'excluded'],
  ])('is withheld for a teammate’s %s, and goes to nobody else', async (path, flag) => {
    const { owner, ana, ben, all } = await winningTeam();
    await contest.act(`people/${ana.id}/${path}`, { [flag]: true });
    expect(await owed(...all)).toEqual(['30', '0', '30']);
    expect((await winners())[0].people.map(({ id }) => id)).toEqual([owner.id, ben.id]);
    await contest.act(`people/${ana.id}/${path}`, { [flag]: false });
    expect(await owed(...all)).toEqual(['30', '30', '30']);
  });

  it('is withheld from the whole team of a banned project', async () => {
    const { all, project } = await winningTeam();
    await contest.act(`projects/${project.id}/ban`, { banned: true });
    expect(await owed(...all)).toEqual(['0', '0', '0']);
    expect(await winners()).toMatchObject([{ project: null, people: [] }]);
  });

  it('is given up with an account, and comes back with its wallet', async () => {
    const builder = await contest.person(1);
    await ok(give(await offer(10), 'builder', builder));
    await ok(publish());
    await contest.leave(builder);
    expect([await rowsOf('payments.csv'), (await winners())[0].people]).toEqual([[], []]);
    const back = await contest.person(undefined, getAddress(builder.address));
    expect(await owed(back)).toEqual(['10']);
  });

  it('outlasts the owner’s deletion only once it is settled', async () => {
    const early = await winningTeam();
    await contest.leave(early.owner);
    expect(await rowsOf('payments.csv')).toEqual([]);

    const { owner, ana, ben, project } = await team();
    await ok(give(await offer(60), 'project', project));
    await contest.settle();
    await contest.leave(owner);
    await contest.amend();
    expect(await rowsOf('payments.csv', 'owed')).toEqual(Array(3).fill(['20']));
    expect((await winners())[1]).toMatchObject({
      project: null,
      people: [{ id: ana.id }, { id: ben.id }],
    });
  });

  it('adds up when a place moves to a teammate’s account', async () => {
    const { ana, ben, all } = await winningTeam();
    await moveAwards(app.db, ana.id, ben.id);
    expect(await owed(...all)).toEqual(['30', '0', '60']);
    expect((await winners())[0].people).toHaveLength(2);
  });
});
