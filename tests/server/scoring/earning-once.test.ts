import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Address } from 'viem';
import { describe, expect, test } from 'vitest';
import type { Project } from '#domain/api/types.ts';
import { BP, POOL_KIND } from '#domain/points/staking.ts';
import { DAY, HOUR, MINUTE, WEEK } from '#domain/time.ts';
import { rememberTeamWallet } from '#server/building/projects/past-team.ts';
import { projectContracts, projects } from '#server/building/projects/tables.ts';
import { takeRepo } from '#server/building/repos/take-repo.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { unlinkWallet } from '#server/identity/connections/wallet-link.ts';
import { deleteAccount } from '#server/overview/account/delete-account.ts';
import { unverifyRepo } from '#server/overview/admin/projects.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { readAfresh } from '#server/scoring/build-index/read-afresh.ts';
import { readCallers } from '#server/scoring/contract-activity/callers.ts';
import { contractCallers } from '#server/scoring/contract-activity/tables.ts';
import { readFacts } from '#server/scoring/missions/facts.ts';
import { TASKS } from '#server/scoring/missions/tasks.ts';
import { refusal } from '../support/feed.ts';
import { importRepo } from '../support/github.ts';
import { answer, edit, newProject, ok, pathOf } from '../support/projects.ts';
import { STAKING, scoresOf, useScoring } from '../support/scoring.ts';

const { app, newBuilder, readAfter } = useScoring();
const EVER = { from: 0, to: Date.UTC(2100, 0) };

type Builder = Awaited<ReturnType<typeof newBuilder>>;

const anAddress = (): Address => `0x${randomBytes(20).toString('hex')}`;
const change = ({ id }: Project, changes: Partial<typeof projects.$inferInsert>) =>
  app.db.update(projects).set(changes).where(eq(projects.id, id));
const nameOf = async (user: Pick<Builder, 'id' | 'profile'>): Promise<string> =>
  (await user.profile(user.id)).username;
const factsOf = ({ id, address }: Pick<Builder, 'id' | 'address'>, side: 'builder' | 'community') =>
  readFacts(app.db, { id, address } as Viewer, side, EVER);

async function submitted(owner: Builder, content: object = {}, wallet = anAddress()) {
  const project = await newProject(owner, content);
  await change(project, { submittedAt: app.clock.now(), wallet });
  return project;
}

async function withContract(owner: Builder, content: object = {}) {
  const [contract, wallet] = [anAddress(), anAddress()];
  const on_chain_links = [{ address: contract }];
  const project = await submitted(owner, { ...content, on_chain_links }, wallet);
  await app.db.update(projectContracts).set({ verifiedAt: new Date(app.clock.now()) });
  return { project, contract, wallet, on_chain_links };
}

function call(contract: Address, sender: Address, minedAt: number) {
  return {
    contract,
    sender,
    minedAt,
    day: minedAt - (minedAt % DAY),
    block: 1,
    txHash: '0x' as const,
  };
}

let block = 0;
function record(
  account: Address,
  at: number,
  entry: Pick<typeof ledger.$inferInsert, 'type' | 'buildingReward' | 'kind' | 'target'>,
) {
  const place = { block: ++block, logIndex: 0, txHash: '0x', minedAt: new Date(at) };
  return app.db.insert(ledger).values({ ...place, account, amount: 100n * BP, ...entry });
}

describe('a repository that moves', () => {
  /** Two submitted projects, both read. The first holds a repository with work in a frozen week. */
  async function rivals() {
    const fern = await newBuilder();
    fern.commit(14);
    fern.commit(1);
    await importRepo(fern, 'fern/kiln');
    const linked = { repo_ids: [fern.repo.id] };
    const [first, next] = [await submitted(fern, linked), await submitted(fern, linked)];
    const take = ({ id }: Project) =>
      takeRepo({ ...app.services, onReleasedRepoTaken: readAfresh }, id, fern.repo.id);
    await take(first);
    await readAfter();
    const scores = async ({ id }: Project) =>
      scoresOf(await fern.read(`${STAKING}/projects/${id}/build-index/history`)).slice(0, 3);
    expect(await scores(first)).toEqual([11.18, 0, 11.18]);
    return { fern, linked, first, next, take, scores };
  }

  test('by its owner’s wish counts for the next project only from then on', async () => {
    const { fern, linked, first, take, scores } = await rivals();
    await ok(edit(fern, first, { repo_ids: [] }));
    const newcomer = await submitted(fern, linked);
    await take(newcomer);
    fern.commit();
    await readAfter(DAY);
    expect([await scores(first), await scores(newcomer)]).toEqual([
      [0, 0, 11.18],
      [11.18, 0, 0],
    ]);
  });

  test('back to the same project loses nothing', async () => {
    const { fern, linked, first, take, scores } = await rivals();
    await ok(edit(fern, first, { repo_ids: [] }));
    await ok(edit(fern, first, linked));
    await take(first);
    await readAfter(DAY);
    expect(await scores(first)).toEqual([11.18, 0, 11.18]);
  });

  test('by the organiser’s takes its whole history along', async () => {
    const { fern, first, next, take, scores } = await rivals();
    await app.db.transaction((tx) => unverifyRepo(tx, first.id, fern.repo.id, app.clock.now()));
    await take(next);
    await readAfter();
    expect([await scores(first), await scores(next)]).toEqual([
      [0, 0, 0],
      [11.18, 0, 11.18],
    ]);
  });
});

describe('a project’s lists', () => {
  test('keep a verified contract once it is submitted, even if its owner leaves', async () => {
    const fern = await newBuilder();
    const { project, on_chain_links } = await withContract(fern);
    await ok(
      edit(fern, project, { on_chain_links: [...on_chain_links, { address: anAddress() }] }),
    );
    await ok(edit(fern, project, { on_chain_links }));
    expect(refusal(await edit(fern, project, { on_chain_links: [] }))).toEqual([
      400,
      'on_chain_links',
    ]);
    await deleteAccount(app.services, fern.id, await nameOf(fern));
    expect(await app.db.$count(projectContracts)).toBe(1);
  });

  test.each(['a ban', 'the end'])(
    'are fixed by %s, and pass if they are sent unchanged',
    async (cause) => {
      const fern = await newBuilder();
      await importRepo(fern, 'fern/kiln');
      const lists = {
        repo_ids: [fern.repo.id],
        on_chain_links: [{ address: anAddress() }],
        ...(cause === 'the end' && { teammates: [await nameOf(await app.signIn())] }),
      };
      const [full, bare] = [await submitted(fern, lists), await submitted(fern)];
      if (cause === 'a ban') await app.db.update(projects).set({ banned: true });
      else await app.db.update(contests).set({ endedAt: new Date(app.clock.now()) });
      for (const [field, list] of Object.entries(lists)) {
        expect(refusal(await edit(fern, full, { [field]: [] }))).toEqual([400, field]);
        expect(refusal(await edit(fern, bare, { [field]: list }))).toEqual([400, field]);
      }
      expect((await ok(edit(fern, full, { ...lists, title: 'Oven' }))).title).toBe('Oven');
    },
  );

  test('are not freed by deleting a banned draft', async () => {
    const fern = await newBuilder();
    const draft = await newProject(fern);
    await change(draft, { banned: true });
    expect((await fern.send('DELETE', pathOf(draft))).status).toBe(403);
  });
});

test('a teammate’s calls stay the team’s when they are removed, unlink their wallet or leave', async () => {
  const fern = await newBuilder();
  const mates = [await app.signIn(), await app.signIn(), await app.signIn()] as const;
  const teammates = await Promise.all(mates.map(nameOf));
  const { project, contract } = await withContract(fern, { teammates });
  for (const mate of mates) await ok(answer(mate, project));
  const senders = [...mates.map(({ address }) => address), anAddress()];
  await app.db
    .insert(contractCallers)
    .values(senders.map((sender, at) => call(contract, sender, at)));
  await ok(edit(fern, project, { teammates: teammates.slice(2) }));
  await app.db.transaction((tx) =>
    unlinkWallet(tx, mates[1].id, 0, { onWalletUnlinking: rememberTeamWallet }),
  );
  await deleteAccount(app.services, mates[2].id, await nameOf(mates[2]));
  const callers = await readCallers(app.db, [project.id], EVER);
  expect(callers.map(({ isTeam }) => isTeam)).toEqual([true, true, true, false]);
});

describe('missions', () => {
  test('count a shared wallet’s building rewards for one builder', async () => {
    const [fern, moss] = [await newBuilder(), await newBuilder('moss')];
    await submitted(fern, {}, moss.address);
    await record(moss.address, app.clock.now() - HOUR, { type: 'claim', buildingReward: 31n });
    await record(moss.address, app.clock.now() + HOUR, { type: 'claim', buildingReward: 32n });
    expect((await factsOf(fern, 'builder')).rewards).toMatchObject([{ amount: 31n }]);
    expect((await factsOf(moss, 'builder')).rewards).toMatchObject([{ amount: 32n }]);
  });

  test('reward a scout only for a stake from before the call that completed the 30 days', async () => {
    const { contract, wallet } = await withContract(await newBuilder());
    const start = app.clock.now() - 5 * WEEK;
    const guests = Array.from({ length: 12 }, anAddress);
    const calls = Array.from({ length: 31 }, (_, day) =>
      guests.map((guest, place) => call(contract, guest, start + day * DAY + place * MINUTE)),
    );
    await app.db.insert(contractCallers).values(calls.flat());
    const grownAt = start + 29 * DAY + 10 * MINUTE;
    async function progressAfter(...stakes: number[]) {
      const scout = await app.newUser();
      for (const at of stakes)
        await record(scout.address, at, { type: 'stake', kind: POOL_KIND.project, target: wallet });
      return TASKS.staked_project_growth_progress({
        facts: await factsOf(scout, 'community'),
        period: EVER,
      });
    }
    expect(await progressAfter(grownAt - 1, grownAt + DAY)).toEqual({
      value: '[30,30]',
      missing: null,
    });
    expect(await progressAfter(grownAt)).toEqual({
      value: '[0,30]',
      missing: expect.stringContaining('“Kiln” had its 30 days before you staked on it.'),
    });
  });

  test('are listed for a builder whose first or only project is banned', async () => {
    const fern = await newBuilder();
    const ids = async (): Promise<string[]> =>
      (await fern.read('/api/missions/builder')).data.map(({ id }: { id: string }) => id);
    await change(await submitted(fern), { banned: true });
    const alone = await ids();
    expect(alone).toContain('builder_starter');
    expect(alone.join()).not.toContain('builder_growth');
    const second = await submitted(fern);
    expect(await ids()).toContain(`builder_growth-${second.id}`);
  });
});
