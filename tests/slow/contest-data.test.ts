import { parse } from 'csv-parse/sync';
import { eq } from 'drizzle-orm';
import type { Address } from 'viem';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { BP } from '#domain/points/staking.ts';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { tally } from '#domain/scoring/tally.ts';
import { builders } from '#server/building/builders/tables.ts';
import { projects } from '#server/building/projects/tables.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { applySettings } from '#server/operations/deployment/apply-settings.ts';
import { deployments } from '#server/operations/deployment/tables.ts';
import { settingsSchema } from '#server/operations/settings/schema.ts';
import { templateFor } from '#server/operations/settings/template.ts';
import { users } from '#server/people/profiles/tables.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { awards } from '#server/scoring/awards/tables.ts';
import { indexSubjects, indexWeeks } from '#server/scoring/build-index/tables.ts';
import { missionClaims } from '#server/scoring/missions/tables.ts';
import { readSheets } from '#server/scoring/results/sheets.ts';
import { payoutAddresses } from '#server/scoring/results/tables.ts';
import { type InProcess, startInProcess } from '#tests/server/support/in-process.ts';
import { newAccount } from '#tests/server/support/users.ts';

let app: InProcess;
let block = 0;

beforeAll(async () => {
  app = await startInProcess();
});
beforeEach(() => app.reset());
afterAll(() => app.close());

async function addBuilder(nickname: string, score: number, banned = false) {
  const user = await app.newUser(newAccount().address);
  await app.db.update(users).set({ nickname, isBanned: banned }).where(eq(users.id, user.id));
  const scores = { weeklyScores: [], activeScore: 0, buildIndex: 100 - score };
  await app.db
    .insert(builders)
    .values({ userId: user.id, ...scores, banned, joinedAt: new Date() });
  const [subject] = await app.db
    .insert(indexSubjects)
    .values({ userId: user.id, enrolledAt: 0 })
    .returning();
  const none = { data: [], total: 0 };
  await app.db.insert(indexWeeks).values({
    ...{ subjectId: subject.id, weekStart: weekStartOf(Date.now()), score, counts: tally([]) },
    ...{ effort: score, quality: 0, impact: 0, evidence: { counted: none, left_out: none } },
    ...{ rulesVersion: 1, isFrozen: true, turn: 1, readAt: 0 },
  });
  return user;
}

async function move(type: 'stake' | 'unstake', target: Address, bp: bigint, sinceEnd: number) {
  const minedAt = new Date((await readContestRow(app.db)).endedAt.getTime() + sinceEnd);
  const place = { block: ++block, logIndex: 0, txHash: '0x', minedAt };
  const what = { type, account: target, kind: 0, target, amount: bp * BP };
  await app.db.insert(ledger).values({ ...place, ...what });
}

function credit(userId: string, missionId: string, prizeCredited: number) {
  const claim = { name: 'builder_growth', prize: 200, bp: BP, claimedAt: new Date() } as const;
  return app.db.insert(missionClaims).values({ userId, missionId, prizeCredited, ...claim });
}

const csvOf = async (name: string) =>
  String((await readSheets(app.db)).find(({ file }) => file === name)?.csv);
const rowsOf = async (name: string) =>
  parse<Record<string, string>>(await csvOf(name), { bom: true, columns: true });

describe('the results', () => {
  it('rank by contest score, then by the stake at the end; ties share a rank and the banned have none', async () => {
    await addBuilder('Banned', 99, true);
    const left = await addBuilder('Left early', 40);
    await addBuilder('Tied', 40);
    const stayed = await addBuilder('Stayed', 40);
    await addBuilder('Last', 9);
    await addBuilder('Best', 40.5);
    await move('stake', left.address, 900n, -9000);
    await move('unstake', left.address, 900n, -1000);
    await move('stake', stayed.address, 5n, -1000);
    await move('unstake', stayed.address, 5n, 0);

    expect(
      (await rowsOf('builders.csv')).map((row) => [row.rank, row.name, row.staked_bp]),
    ).toEqual([
      ['1', 'Best', '0'],
      ['2', 'Stayed', '5'],
      ['3', 'Left early', '0'],
      ['3', 'Tied', '0'],
      ['5', 'Last', '0'],
      ['', 'Banned', '0'],
    ]);
  });

  it('add up each person’s credits, and owe the banned nothing', async () => {
    const [one, two] = [await addBuilder('One', 0), await addBuilder('Two', 0)];
    await credit(one.id, 'a', 10);
    await credit(two.id, 'a', 10);
    await credit(two.id, 'b', 5);
    await credit((await addBuilder('No GitHub', 0)).id, 'a', 0);
    await credit((await addBuilder('Banned', 0, true)).id, 'a', 200);
    const [first, second] = [newAccount().address, newAccount().address];
    await app.db.insert(payoutAddresses).values([
      { userId: one.id, address: first },
      { userId: two.id, address: second },
    ]);
    expect(await rowsOf('awaiting-address.csv')).toEqual([]);
    expect(await rowsOf('prize-ledger.csv')).toHaveLength(5);
    expect((await rowsOf('payouts.csv')).map(({ address, amount }) => [address, amount])).toEqual([
      [second, '15'],
      [first, '10'],
    ]);
  });

  it('start no cell with a formula, whichever separator a spreadsheet assumes', async () => {
    const names = ['=1+1', ' +1', '-1', '@SUM(A1)', '\t=1', 'a;=1', 'a;"=1', 'a\n=1', '＝1'];
    for (const name of [...names, 'Zoë, "建设者"']) await addBuilder(name, 0);
    const csv = await csvOf('builders.csv');
    expect(csv).toMatch(/^\uFEFFrank,.*\r\n/);
    expect(csv).not.toMatch(/[,;\t\n][\s"]*[=+\-@＝]/);
    expect((await rowsOf('builders.csv')).at(-1)?.name).toBe('Zoë, "建设者"');
  });
});

describe('a restart', () => {
  const choices = { title: 'Jam', url: 'https://jam.example', chain: 97, prize: 500, scouts: 9 };
  const apply = (keys: object) =>
    applySettings(app.db, settingsSchema.parse({ ...templateFor(choices, 0), ...keys }), 0);
  const campaign = async () => readPageTexts(await readContestRow(app.db));
  const tracks = (...names: string[]) => ({ tracks: names.map((name) => ({ name, title: name })) });

  beforeEach(async () => {
    const record = { chainId: 97, operator: newAccount().address, firstBlock: 0 };
    await app.db.insert(deployments).values(record);
  });

  it('keeps a text edited in the console until the file’s own text changes', async () => {
    await apply({ campaign: { description: 'From the file', rules: ['One'] } });
    const edited = { ...(await campaign()), description: 'From the console' };
    await app.db.update(contests).set({ content: JSON.stringify(edited) });

    await apply({ campaign: { description: 'From the file', rules: ['One', 'Two'] } });
    expect(await campaign()).toMatchObject({ description: 'From the console', rules: 'One\nTwo' });
    await apply({ campaign: { description: 'Rewritten' } });
    expect(await campaign()).toMatchObject({
      description: 'Rewritten',
      rules: readPageTexts({ title: '', content: '{}', prize: null }).rules,
    });
  });

  it('keeps a tab switched in the console until the file’s own switch changes', async () => {
    const switches = async () => {
      const { isFeedEnabled, isProgramEnabled } = await readContestRow(app.db);
      return [isFeedEnabled, isProgramEnabled];
    };
    await apply({ feed: true, programs: true });
    await app.db.update(contests).set({ isFeedEnabled: false });
    await apply({ feed: true, programs: false });
    expect(await switches()).toEqual([false, false]);
  });

  it('keeps projects in their tracks, and refuses to drop one that has any', async () => {
    await apply(tracks('gaming', 'payments'));
    const { id: ownerId } = await app.newUser();
    const names = { projectName: 'kiln', title: 'Kiln', searchText: '' };
    await app.db
      .insert(projects)
      .values({ ownerId, ...names, trackId: 3, submittedAt: 1, createdAt: 1 });

    await apply(tracks('music', 'gaming'));
    await expect(apply(tracks('music'))).rejects.toThrow('must keep the name "gaming"');
    await app.db.insert(awards).values({ name: 'Best tune', amount: 1, trackId: 4 });
    await expect(apply(tracks('gaming'))).rejects.toThrow('"music": "Best tune" is for it');
    expect((await readContestRow(app.db)).tracks).toMatchObject([
      { id: 4, name: 'music' },
      { id: 3, name: 'gaming' },
    ]);
  });

  it('refuses a pool smaller than what has been earned', async () => {
    await credit((await app.newUser()).id, 'a', 200);
    await expect(apply({ prize: { total: 199 } })).rejects.toThrow('at least 200');
    await apply({ prize: { total: 200 } });
    expect((await campaign()).prize_total).toBe(200);
  });
});
