import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { POOL_KIND } from '#domain/points/staking.ts';
import { HOUR } from '#domain/time.ts';
import { projects, projectTeammates } from '#server/building/projects/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { readOwnFiles } from '#server/overview/account/own-data.ts';
import { users } from '#server/people/profiles/tables.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { publications } from '#server/scoring/awards/tables.ts';
import { reviews } from '#server/scoring/judging/tables.ts';
import { readTeamComments } from '#server/scoring/judging/team-comments.ts';
import { operationsIn } from '#tests/slow/every-route/operations.ts';
import { ACCEPT, ADMIN, dealtTo, review, score, useJudging } from '../support/judging.ts';
import { edit, ok } from '../support/projects.ts';

const world = useJudging();
const { app, visitor, act, guest, open, submit, panel, ranking } = world;

const codeOf = async (sent) => (await sent).body.code;
const find = (caller, token: string) => caller.post('/api/judging/link/find', { token });
const publish = () =>
  app.db.insert(publications).values({ publishedAt: new Date(app.clock.now()) });

let logIndex = 0;
const stake = ({ address: account }, { wallet: target }) =>
  app.db.insert(ledger).values({
    ...{ block: 1, logIndex: logIndex++, txHash: '0x', minedAt: new Date(app.clock.now()) },
    ...{ type: 'stake', account, amount: 1n, kind: POOL_KIND.project, target },
  });

/** A judge who has a wallet's account. */
async function member(name: string) {
  const [user, { id: seat, token }] = [await app.signIn(), await act('judges', { name })];
  await ok(user.post(ACCEPT, { token }));
  return { ...user, seat, link: token };
}

async function downloadOf({ id }) {
  let text = '';
  for await (const { content } of readOwnFiles(app.db, { id, address: null })) text += content;
  return text;
}

describe('a judge’s link', () => {
  it('signs in someone who has nothing else, on each of their devices', async () => {
    const { token } = await act('judges', { name: 'Ada' });
    expect(await ok(find(visitor, token))).toEqual({ name: 'Ada', holder: 'nobody' });
    expect((await panel()).judges).toMatchObject([{ status: 'invited' }]);
    const [phone, laptop] = await Promise.all([open(token), open(` ${token.toUpperCase()}). `)]);
    expect(laptop.id).toBe(phone.id);
    expect(phone.user).toMatchObject({ nickname: 'Ada', is_judge: true, wallet_address: null });
    expect(await phone.read('/api/judging')).toMatchObject({ name: 'Ada', is_guest: true });
    expect(await codeOf(visitor.post(ACCEPT, { token: token.slice(0, -1) }))).toBe(
      'unknown_judge_link',
    );
  });

  it('is made again for the same judge after a lost reply, but not once it is revoked', async () => {
    const request = { body: { name: 'Ada' }, headers: { 'Idempotency-Key': 'once' } };
    const invite = () => world.organiser.send('POST', `${ADMIN}/judges`, request);
    const [lost, got] = [await ok(invite()), await ok(invite())];
    expect([got.id, (await panel()).judges.length]).toEqual([lost.id, 1]);
    await open(got.token);
    await act(`judges/${got.id}/revocation`);
    expect(await codeOf(invite())).toBe('already_done');
  });

  it('ends when it is revoked or renewed, and the judge’s work stays', async () => {
    const [[{ id }], ada] = [await submit(1), await guest('Ada')];
    await act('deal');
    await score(ada, id, 7, { note: 'Mine' });
    await act(`judges/${ada.seat}/revocation`, { drop_scores: true });
    expect(await codeOf(ada.send('GET', '/api/judging'))).toBe('judge_revoked');
    expect(await codeOf(review(ada, id, { marks: { 1: 1 } }))).toBe('judge_revoked');
    expect(await codeOf(find(visitor, ada.link))).toBe('unknown_judge_link');
    expect(await ranking()).toMatchObject([{ place: null }]);

    const { token } = await act(`judges/${ada.seat}/link`);
    expect((await ada.send('GET', '/api/judging')).status).toBe(401);
    const { assignments } = await (await open(token)).read('/api/judging');
    expect(assignments).toMatchObject([{ status: 'scored', review: { note: 'Mine' } }]);
    expect(await ranking()).toMatchObject([{ place: { score: 7 } }]);
  });

  it('never signs in to an account that has a way in of its own', async () => {
    const [ada, bob, stranger] = [await member('Ada'), await guest('Bob'), await app.signIn()];
    await app.db
      .update(users)
      .set({ address: `0x${'b'.repeat(40)}` })
      .where(eq(users.id, bob.id));
    const named = await act('judges', { name: 'Cyd', account: (await app.signIn()).id });
    for (const token of [ada.link, bob.link, named.token]) {
      for (const caller of [visitor, stranger]) {
        expect(await codeOf(caller.post(ACCEPT, { token }))).toBe('judge_link_taken');
      }
    }
    const { token } = await act('judges', { name: 'Ada again' });
    expect(await codeOf(ada.post(ACCEPT, { token }))).toBe('already_a_judge');
  });

  it('moves a guest to their own account, with their notes, and shows its conflicts', async () => {
    const [ada, account] = [await guest('Ada'), await app.signIn()];
    const [own] = await submit(1, { ownerId: account.id });
    await act('deal');
    await score(ada, own.id, 10, { note: 'Mine' });
    await ok(account.post(ACCEPT, { token: ada.link }));
    expect((await account.read('/api/judging')).assignments).toMatchObject([
      { status: 'conflict', review: { note: 'Mine' } },
    ]);
    expect(await codeOf(ada.send('GET', '/api/judging'))).toBe('not_a_judge');

    // Whoever takes the seat next gets neither the note nor a score that had a conflict.
    const next = await open((await act(`judges/${ada.seat}/link`, { account: '' })).token);
    expect((await next.read('/api/judging')).assignments).toMatchObject([
      { status: 'stepped_back', review: { note: '' } },
    ]);
  });
});

describe('dealing', () => {
  it('is even, keeps to tracks, leaves out what is not in the contest, and can be repeated', async () => {
    await submit(4);
    const second = await submit(2, { trackId: 2 });
    await Promise.all([submit(1, { banned: true }), submit(1, { submittedAt: null })]);
    const panelists = [await guest('A'), await guest('B'), await guest('C', { track_ids: [2] })];
    await act('deal', { reviews_each: 2 });
    const hands = () => Promise.all(panelists.map((judge) => dealtTo(judge)));
    const dealt = await hands();
    expect(dealt.map(({ length }) => length)).toEqual([5, 5, 2]);
    expect(dealt[2]).toEqual(second.map(({ id }) => id));
    await act('deal');
    expect(await hands()).toEqual(dealt);
    const { data: log } = await world.organiser.read('/api/admin/audit-log');
    expect(log.filter(({ action }) => action === 'judging.deal')).toHaveLength(1);
    await act('deal', { reviews_each: 3 });
    expect(await panel()).toMatchObject({ projects: 6, undealt: 4 });
  });

  it('gives nobody their own project, their team’s or one that they stake on', async () => {
    const ada = await member('Ada');
    await submit(1, { ownerId: ada.id });
    const [teams, staked, free] = await submit(3);
    await app.db.insert(projectTeammates).values({ projectId: teams.id, userId: ada.id, place: 0 });
    await stake(ada, staked);
    await act('deal');
    expect((await ada.read('/api/judging')).assignments).toMatchObject([
      { project: { id: free.id } },
    ]);
    expect(await codeOf(review(ada, staked.id, { marks: { 1: 9 } }))).toBe('not_dealt_to_you');
  });

  it('drops a score whose conflict arises later, unless the winners were out by then', async () => {
    const [ada, [first, second]] = [await member('Ada'), await submit(2)];
    await act('deal', { reviews_each: 1 });
    for (const { id } of [first, second])
      await score(ada, id, 9, { comment: 'Hi', for_team: true });
    await stake(ada, first);
    expect(await ranking('only=too_few')).toMatchObject([{ id: first.id, place: null }]);
    expect(await readTeamComments(app.db, first.id)).toEqual([]);
    expect(await codeOf(review(ada, first.id, { marks: { 1: 10 } }))).toBe('review_conflict');
    const bob = await guest('Bob');
    await act('deal');
    expect(await dealtTo(bob)).toEqual([first.id]);

    await publish();
    app.clock.advance(1);
    await stake(ada, second);
    expect(await readTeamComments(app.db, second.id)).toEqual(['Hi']);
  });

  it('passes on what a judge steps back from, and never deals it to them again', async () => {
    const [ada, [{ id }]] = [await guest('Ada'), await submit(1)];
    await act('deal', { reviews_each: 1 });
    await score(ada, id, 9, { stepped_back: true });
    await act('deal');
    expect(await panel()).toMatchObject({ undealt: 1, judges: [{ reviews: { stepped_back: 1 } }] });
    const bob = await guest('Bob');
    await act('deal');
    expect([await dealtTo(bob), await ranking()]).toMatchObject([[id], [{ place: null }]]);
  });

  it('redeals what an absent judge leaves, and still counts what they had scored offline', async () => {
    const [ada, bob] = [await guest('Ada'), await guest('Bob')];
    await submit(4);
    await act('deal', { reviews_each: 1 });
    const [done, left] = await dealtTo(ada);
    await score(ada, done, 6);
    await act(`judges/${ada.seat}/absence`, { absent: true });
    expect(await dealtTo(ada, 'taken_back')).toEqual([left]);
    expect(await dealtTo(bob)).toHaveLength(3);
    await act(`judges/${ada.seat}/absence`, { absent: false });
    expect(await dealtTo(ada)).toEqual([]);
    await score(ada, left, 8);
    expect((await ranking())[0]).toMatchObject({ id: left, place: { rank: 1 } });
  });

  it('evens out only when asked, and moves nothing that was started', async () => {
    const [ada, entries] = [await guest('Ada'), await submit(4)];
    await act('deal', { reviews_each: 1 });
    await ok(review(ada, entries[0].id, { note: 'Started' }));
    const late = await guest('Late');
    await act('deal');
    expect(await dealtTo(late)).toEqual([]);
    await act('deal', { even_out: true });
    expect(await dealtTo(late)).toHaveLength(2);
    expect(await dealtTo(ada)).toEqual([entries[0].id, expect.any(Number)]);
  });
});

describe('scores', () => {
  it('are ranked beside their plain mean, with leans, gaps and disagreements', async () => {
    const [harsh, kind, entries] = [await guest('Harsh'), await guest('Kind'), await submit(5)];
    const [a, b, c, d, e] = entries.map(({ id }) => id);
    await act('deal', { reviews_each: 2 });
    for (const [id, mark] of [
      [a, 7],
      [b, 3],
      [c, 2],
      [e, 6],
    ])
      await score(harsh, id, mark);
    for (const [id, mark] of [
      [b, 8],
      [c, 7],
      [d, 8],
      [e, 5],
    ])
      await score(kind, id, mark);
    expect((await ranking()).slice(0, 2)).toMatchObject([
      { id: a, place: { rank: 1, mean: 7, mean_rank: 2 } },
      { id: d, place: { rank: 2, mean: 8, mean_rank: 1 } },
    ]);
    expect(await ranking('only=too_few')).toMatchObject([{ id: a }, { id: d }]);
    expect(await ranking('only=disputed')).toMatchObject([{ id: e }]);
    const { judges, groups } = await panel();
    expect([groups, judges[0].reviews.scored, judges[0].reviews.waiting]).toEqual([1, 4, 1]);
    expect(judges[1].lean).toBeCloseTo(4.5 / 3.25);
  });

  it('follow the criteria and their weights, and refuse a mark off the scale', async () => {
    const [ada, [{ id }]] = [await guest('Ada'), await submit(1)];
    const placed = async () => (await ranking())[0].place?.score;
    const criterion = (method: string, body?: object) =>
      world.organiser.send(method, `${ADMIN}/criteria/1`, { body });
    await act('deal');
    for (const mark of [0, 11, 2.5, '7']) {
      expect(await codeOf(review(ada, id, { marks: { 1: mark } }))).toBe('bad_whole_number');
    }
    await ok(review(ada, id, { marks: { 1: 10 } }));
    expect(await placed()).toBeUndefined();
    await ok(review(ada, id, { marks: { 2: 2 } }));
    expect(await placed()).toBe(8);
    await ok(criterion('PATCH', { weight: 1, base: { weight: 3 } }));
    expect(await placed()).toBe(6);
    expect((await criterion('PATCH', { weight: 5, base: { weight: 3 } })).status).toBe(412);
    await ok(criterion('DELETE'));
    expect(await placed()).toBe(2);
  });

  it('wait for the judging date and end with the publication; a note does neither', async () => {
    const [ada, [{ id }]] = [await guest('Ada'), await submit(1)];
    await act('deal');
    await app.db.update(contests).set({ judgingStartsAt: new Date(app.clock.now() + HOUR) });
    expect(await codeOf(review(ada, id, { marks: { 1: 5 } }))).toBe('judging_not_started');
    await ok(review(ada, id, { note: 'Read ahead' }));
    app.clock.advance(HOUR);
    await score(ada, id, 5);
    await publish();
    for (const body of [{ marks: { 1: 9 } }, { comment: 'Late' }, { stepped_back: true }]) {
      expect(await codeOf(review(ada, id, body))).toBe('judging_closed');
    }
    await ok(review(ada, id, { note: 'Afterwards' }));
    for (const [path, body] of [
      ['deal', {}],
      ['criteria', { name: 'More' }],
      [`judges/${ada.seat}/revocation`, { drop_scores: true }],
    ] as const) {
      expect(await codeOf(world.organiser.post(`${ADMIN}/${path}`, body))).toBe('judging_closed');
    }
  });

  it('are given to the project as it stood at the deadline', async () => {
    const [ada, owner] = [await guest('Ada'), await app.signIn()];
    const [entry] = await submit(1, { ownerId: owner.id, story: 'In time' });
    await app.db.update(contests).set({ submissionsCloseAt: new Date(app.clock.now() - 1) });
    await act('deal');
    await ok(edit(owner, entry as never, { story: 'Too late' }));
    expect(await ada.read(`/api/judging/projects/${entry.id}`)).toMatchObject({
      project: { story: 'In time' },
      edited: ['story'],
    });
    await app.db.update(projects).set({ banned: true });
    expect((await ada.read('/api/judging')).assignments).toEqual([]);
  });

  it('reach no other judge, team or visitor by any route or download; notes, no organiser', async () => {
    const [ada, bob, owner] = [await guest('Ada'), await guest('Bob'), await app.signIn()];
    const [{ id, projectName }] = await submit(1, { ownerId: owner.id });
    await act('deal');
    const paths = operationsIn(await visitor.read('/api/openapi.json'))
      .filter(({ method, path }) => method === 'GET' && !/live|export/.test(path))
      .map(({ path }) =>
        path.replace(/\{(project_)?name\}/, projectName).replace(/\{\w+\}/g, `${id}`),
      );
    async function seenBy(caller) {
      const replies = [caller.id && (await downloadOf(caller))];
      for (const path of paths) replies.push(JSON.stringify((await caller.send('GET', path)).body));
      const all = replies.join();
      return ['zqcomment', 'zqnote', /"1": ?9/, '7.25'].filter((sign) => all.match(sign)).length;
    }
    const marks = { 1: 9, 2: 2 };
    await ok(review(ada, id, { marks, comment: 'zqcomment', for_team: true, note: 'zqnote' }));
    for (const caller of [visitor, bob, owner]) expect(await seenBy(caller)).toBe(0);
    expect([await seenBy(ada), await seenBy(world.organiser)]).toEqual([3, 3]);
    expect(JSON.stringify(await ranking())).not.toContain('zqnote');
    expect(await downloadOf(ada)).toContain('zqnote');
  });

  it('outlast their judge’s account, without its name or words', async () => {
    const [ada, [{ id }]] = [await guest('Zqada'), await submit(1)];
    await act('deal');
    await score(ada, id, 7, { comment: 'zqcomment', note: 'zqnote', for_team: true });
    const body = { username: ada.user.username };
    await ok(ada.send('DELETE', '/api/passport/user/delete/', { body }));
    expect(await ranking()).toMatchObject([{ place: { score: 7 } }]);
    const left = [await app.db.select().from(reviews), await panel()];
    expect(JSON.stringify(left)).not.toMatch(/zq/i);
    expect(await codeOf(find(visitor, ada.link))).toBe('unknown_judge_link');
  });
});
