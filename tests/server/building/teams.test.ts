import { eq, sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { getAddress } from 'viem';
import { describe, expect, it } from 'vitest';
import type { Project } from '#domain/api/types.ts';
import { storedFields } from '#domain/building/project-edit.ts';
import { PROOF_LIFETIME } from '#domain/people/account.ts';
import { BP } from '#domain/points/staking.ts';
import { HOUR, WEEK } from '#domain/time.ts';
import { pastTeammates, projects } from '#server/building/projects/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { deleteAccount } from '#server/overview/account/delete-account.ts';
import { users } from '#server/people/profiles/tables.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { recordClaim } from '#server/scoring/missions/claim.ts';
import { readFacts } from '#server/scoring/missions/facts.ts';
import { credit } from '../support/console.ts';
import { refusal } from '../support/feed.ts';
import { answer, boundProject, edit, newProject, ok, pathOf, submit } from '../support/projects.ts';
import { useTeams } from '../support/teams.ts';

const { app, visitor, person, builder, teamOf, entryOf, told, upload, isServed } = useTeams();

type User = Awaited<ReturnType<typeof person>>;

const seen = (user: Pick<User, 'read'>, { project_name }: Project): Promise<Project> =>
  user.read(`/api/projects/${project_name}`);
const names = (people: { username: string }[] = []) => people.map(({ username }) => username);
const leave = (user: User, { id }: Project) => user.send('DELETE', `/api/my-teams/${id}`);
const handOver = (user: User, project: Project, { id }: User) =>
  user.post(`${pathOf(project)}/owner`, { user_id: id });
const codeOf = async (sent: ReturnType<User['post']>) => (await sent).body.code;
const endContest = () => app.db.update(contests).set({ endedAt: new Date(app.clock.now()) });

describe('an invitation', () => {
  it('names nobody in public and grants nothing until it is accepted', async () => {
    const [ann, bob, cy] = [await person('ann'), await person('bob'), await person('cyd')];
    const project = await newProject(ann, { teammates: ['bob', 'cyd'] });
    const shownTo = async (user: Pick<User, 'read'>) => {
      const { teammates, invited } = await seen(user, project);
      return [names(teammates), names(invited)];
    };
    expect(await shownTo(visitor)).toEqual([[], []]);
    expect(await shownTo(await person('dee'))).toEqual([[], []]);
    expect(await shownTo(bob)).toEqual([[], ['bob']]);
    expect(await shownTo(ann)).toEqual([[], ['bob', 'cyd']]);
    expect(await codeOf(edit(bob, project, { title: 'Mine' }))).toBe('not_your_project');
    expect(await told(bob)).toEqual(['ann invited you to the team of Kiln']);
    expect((await cy.read('/api/my-teams')).data).toMatchObject([{ id: project.id }]);

    await Promise.all([ok(answer(bob, project)), ok(answer(bob, project))]);
    expect(await shownTo(visitor)).toEqual([['bob'], []]);
    expect(await shownTo(bob)).toEqual([['bob'], ['cyd']]);
    expect([await told(ann), await told(bob)]).toEqual([['bob joined the team of Kiln'], []]);
    // From a tab that still shows the invitation.
    expect(names((await ok(answer(bob, project, false))).teammates)).toEqual(['bob']);
  });

  it('cannot be accepted once it is declined or taken back, or the entry’s contest has ended', async () => {
    const ann = await builder('ann');
    const [bob, cy, dee] = [await person('bob'), await person('cyd'), await person('dee')];
    const project = await entryOf(ann);
    await ok(edit(ann, project, { teammates: ['bob', 'cyd', 'dee'] }));
    await ok(answer(bob, project, false));
    await ok(edit(ann, project, { teammates: ['dee'] }));
    for (const user of [bob, cy]) expect(await codeOf(answer(user, project))).toBe('not_invited');
    expect([await told(ann), await told(cy)]).toEqual([
      ['bob declined to join the team of Kiln'],
      [],
    ]);
    await endContest();
    expect(await codeOf(answer(dee, project))).toBe('teammates_fixed_by_end');
    expect(names((await seen(ann, project)).invited)).toEqual(['dee']);
  });

  it('is no news the second time, and goes with its project or either account', async () => {
    const [ann, bob] = [await person('ann'), await person('bob')];
    const project = await newProject(ann, { teammates: ['bob'] });
    const { newest_id } = await bob.read('/api/notifications');
    await ok(bob.post('/api/notifications/read', { up_to: newest_id }));
    await ok(answer(bob, project, false));
    await ok(edit(ann, project, { teammates: ['bob'] }));
    expect(await bob.read('/api/notifications')).toMatchObject({ total: 1, unread: 0 });
    await ok(ann.send('DELETE', pathOf(project)));
    expect(await told(bob)).toEqual([]);

    const next = await newProject(ann, { teammates: ['bob'] });
    await deleteAccount(app.services, bob.id, 'bob');
    expect(await seen(ann, next)).toMatchObject({ invited: [], version: next.version + 1 });
  });

  it('that an old form still lists is not sent again unseen', async () => {
    const [ann, bob] = [await person('ann'), await person('bob'), await person('cyd')];
    const project = await newProject(ann, { teammates: ['bob'] });
    await ok(answer(bob, project, false));
    const stale = edit(ann, project, { teammates: ['bob', 'cyd'], base: storedFields(project) });
    expect(refusal(await stale)).toEqual([412, 'teammates']);
    expect(await told(bob)).toEqual([]);
  });
});

describe('a teammate', () => {
  it('edits beside the owner, and meets a clash only in a field that both changed', async () => {
    const [ann, bob] = [await person('ann'), await person('bob')];
    const project = await teamOf(ann, [bob]);
    const base = storedFields(project);
    await ok(edit(ann, project, { introduction: 'Fires pots.', base }));
    await ok(edit(bob, project, { story: '# Why', teammates: ['bob'], base }));
    const refused = await edit(bob, project, { introduction: 'Glazes.', base });
    expect(refusal(refused)).toEqual([412, 'introduction']);
    expect(refused.body.current).toMatchObject({ introduction: 'Fires pots.', story: '# Why' });
  });

  it('does not undo another’s order of the screenshots unseen', async () => {
    const [ann, bob] = [await person('ann'), await person('bob')];
    const project = await teamOf(ann, [bob]);
    const shots = [await upload(ann), await upload(ann)];
    const base = storedFields(await ok(edit(ann, project, { screenshot_ids: shots })));
    await ok(edit(ann, project, { screenshot_ids: shots.toReversed(), base }));
    const added = edit(bob, project, { screenshot_ids: [...shots, await upload(bob)], base });
    expect(refusal(await added)).toEqual([412, 'screenshot_ids']);
  });

  it('has no say over the team, wallet, submission, deletion or owner', async () => {
    const [ann, bob, cy] = [await builder('ann'), await builder('bob'), await person('cyd')];
    const project = await teamOf(ann, [bob, cy]);
    const replies = [
      await edit(bob, project, { title: 'Mine', teammates: ['bob'] }),
      await bob.send('GET', `${pathOf(project)}/wallet/nonce`),
      await bob.send('DELETE', `${pathOf(project)}/wallet?address=${project.wallet?.address}`),
      await submit(bob, project),
      await bob.send('DELETE', pathOf(project)),
      await handOver(bob, project, bob),
      await handOver(bob, project, cy),
    ];
    expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 403));
    expect(await seen(ann, project)).toEqual(project);
  });

  it('can leave even after the end, or be removed, and is never an outsider again', async () => {
    const [ann, bob, cy] = [await builder('ann'), await person('bob'), await person('cyd')];
    const project = await entryOf(ann, [bob, cy]);
    await ok(edit(ann, project, { teammates: ['bob'] }));
    expect(await told(cy)).toEqual(['ann took you off the team of Kiln']);
    await endContest();
    for (const _ of ['once', 'again'])
      expect((await ok(leave(bob, project))).teammates).toEqual([]);
    expect((await told(ann)).filter((text) => text.includes('left'))).toHaveLength(1);
    expect(await codeOf(edit(bob, project, { title: 'Mine' }))).toBe('not_your_project');
    expect(await codeOf(leave(ann, project))).toBe('owner_stays');
    expect(await app.db.$count(pastTeammates)).toBe(2);
  });

  it('leaves the project the images that it shows, on deleting their account', async () => {
    const [ann, bob] = [await person('ann'), await person('bob')];
    const project = await teamOf(ann, [bob]);
    const [cover, shot, unused] = [await upload(bob), await upload(bob), await upload(bob)];
    await ok(edit(bob, project, { cover_image_id: cover, screenshot_ids: [shot] }));
    await ok(leave(bob, project));
    await ok(
      edit(ann, project, { cover_image_id: cover, screenshot_ids: [await upload(ann), shot] }),
    );
    expect(await codeOf(edit(ann, project, { cover_image_id: unused }))).toBe('cover_not_yours');
    await deleteAccount(app.services, bob.id, 'bob');
    expect(await Promise.all([cover, shot, unused].map(isServed))).toEqual([true, true, false]);
  });

  it('who was listed before there were invitations is told by the upgrade', async () => {
    const [ann, bob] = [await person('ann'), await person('bob')];
    await teamOf(ann, [bob]);
    const telling = readMigrationFiles({ migrationsFolder: 'server/platform/db/migrations' })
      .flatMap((migration) => migration.sql)
      .filter((statement) => statement.includes("':listed'"));
    for (const statement of telling) await app.db.execute(sql.raw(statement));
    expect(await told(bob)).toEqual([
      'ann lists you on the team of Kiln. You can now edit it, or leave',
    ]);
  });
});

describe('handing over', () => {
  it('swaps the two, frees an unsubmitted project’s wallet, and is safe to repeat', async () => {
    const [ann, bob] = [await person('ann'), await person('bob')];
    const project = await teamOf(ann, [bob]);
    const handed = await ok(handOver(ann, project, bob));
    expect(handed).toMatchObject({
      owner: { id: bob.id },
      teammates: [{ id: ann.id }],
      wallet: null,
    });
    expect(await ok(handOver(ann, project, bob))).toEqual(handed);
    expect(await told(bob)).toEqual(['ann made you the owner of Kiln']);
    expect(await codeOf(ann.send('DELETE', pathOf(project)))).toBe('not_your_project');
    app.wallClock.advance(PROOF_LIFETIME);
    expect(await codeOf(handOver(bob, project, ann))).toBe('needs_proof');
  });

  it('keeps an entry’s pool, which then outlasts its first owner’s account', async () => {
    const [ann, bob] = [await builder('ann'), await builder('bob')];
    const project = await entryOf(ann, [bob]);
    const cover = await upload(ann);
    await ok(edit(ann, project, { cover_image_id: cover }));
    await ok(handOver(ann, project, bob));
    await deleteAccount(app.services, ann.id, 'ann');
    const { wallet, pool_id } = project;
    expect(await seen(visitor, project)).toMatchObject({
      wallet,
      pool_id,
      banned: false,
      teammates: [],
    });
    expect(await isServed(cover)).toBe(true);
  });

  it('gives an entry only to a teammate who could have submitted it', async () => {
    const [ann, bob, cy] = [await builder('ann'), await builder('bob'), await person('cyd')];
    const dee = await builder('dee');
    const project = await entryOf(ann, [bob, cy]);
    await ok(edit(ann, project, { teammates: ['bob', 'cyd', 'dee'] }));
    const refusalFor = (heir: User) => codeOf(handOver(ann, project, heir));
    expect(await refusalFor(dee)).toBe('heir_not_teammate');
    expect(await refusalFor(cy)).toBe('heir_not_builder');

    for (const { id } of [ann, bob]) {
      await app.db.update(users).set({ isExcluded: sql`${users.id} = ${id}` });
      expect(await refusalFor(bob)).toBe('handover_excluded');
    }
    await app.db.update(users).set({ isExcluded: false });
    await ok(submit(bob, await boundProject(bob)));
    await app.db.update(contests).set({ maxSubmissions: 1 });
    expect(await refusalFor(bob)).toBe('heir_is_full');
    await endContest();
    expect(await refusalFor(bob)).toBe('teammates_fixed_by_end');
    await app.db.update(projects).set({ banned: true }).where(eq(projects.id, project.id));
    expect(await refusalFor(bob)).toBe('banned_project_keeps_owner');
    expect((await seen(visitor, project)).owner.id).toBe(ann.id);
  });

  it('pays no mission twice', async () => {
    const [ann, bob] = [await builder('ann'), await builder('bob')];
    const [claimed, open] = [await entryOf(ann, [bob]), await entryOf(ann, [bob])];
    const growth = { missionId: `builder_growth-${claimed.id}`, name: 'builder_growth' } as const;
    await credit(app, ann.id, 200, growth);
    const rewards = [-HOUR, HOUR].map((after, block) => ({
      ...{ block, logIndex: 0, txHash: '0x', minedAt: new Date(app.clock.now() + after) },
      ...{
        account: open.wallet?.address,
        type: 'claim',
        amount: BP,
        buildingReward: BigInt(block),
      },
    }));
    await app.db.insert(ledger).values(rewards);
    for (const project of [claimed, open]) await ok(handOver(ann, project, bob));

    const missions = (await bob.read('/api/missions/builder?page_size=100')).data;
    expect(missions.map(({ id }) => id).filter((id) => id.includes('growth'))).toEqual([
      `builder_growth-${open.id}`,
    ]);
    const claimant = { ...bob, address: getAddress(bob.address) };
    expect(await app.db.transaction((tx) => recordClaim(tx, claimant, growth, 0))).toBeNull();
    const facts = await readFacts(app.db, bob, 'builder', { from: 0, to: app.clock.now() + WEEK });
    expect(facts.rewards).toMatchObject([{ amount: 1n }]);
  });
});
