import { eq } from 'drizzle-orm';
import { beforeEach, describe, expect, it } from 'vitest';
import { postIdIn } from '#domain/contest/console.ts';
import { CLAIM_GRACE } from '#domain/scoring/missions.ts';
import { BANNED } from '#domain/text/messages.ts';
import { projectRepos } from '#server/building/projects/tables.ts';
import { repos } from '#server/building/repos/tables.ts';
import { holderOf, takeRepo } from '#server/building/repos/take-repo.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { linkGithub, unlinkGithub } from '#server/identity/connections/github-link.ts';
import { readResults, settle } from '#server/overview/admin/results.ts';
import type { Account } from '#server/platform/github/accounts.ts';
import { readAfresh } from '#server/scoring/build-index/read-afresh.ts';
import { indexSubjects } from '#server/scoring/build-index/tables.ts';
import { passOnExclusion } from '#server/scoring/missions/forfeits.ts';
import { readPrizeStanding } from '#server/scoring/missions/prizes.ts';
import { readPrizeLedger } from '#server/scoring/results/prize-ledger.ts';
import { credit, newOrganiser } from '../support/console.ts';
import { idsOf, useFeed } from '../support/feed.ts';
import { plain } from '../support/pictures.ts';
import { newProject, ok } from '../support/projects.ts';

const feed = useFeed();
const { visitor } = feed;
let organiser: Awaited<ReturnType<typeof newOrganiser>>;

const act = (path: string, body: object = {}) => ok(organiser.post(`/api/admin/${path}`, body));
const log = async () => (await organiser.read('/api/admin/audit-log')).data;
const logged = async () => (await log()).map(({ action }) => action).reverse();
// Nobody here gives a payout address.
const amountsOwed = async () =>
  (await organiser.read('/api/admin/results/awaiting-address.csv/rows')).data.map((row) => row[0]);
const statusOf = async (path: string) => (await visitor.send('GET', path)).status;

beforeEach(async () => {
  await feed.app.reset();
  organiser = await newOrganiser(feed.app);
});

describe('a hidden post', () => {
  it('leaves every list and answers as deleted, until it is unhidden whole', async () => {
    const [author, reader] = [await feed.join(), await feed.join()];
    const image = await ok(author.upload(await plain().png().toBuffer()));
    const { id, user } = await author.publish({ content: 'Buy now', images: [image.id] });
    const path = `/api/posts/${id}`;
    await ok(reader.post(`${path}/like`));
    await reader.comment(id);
    await act(`posts/${id}/hiding`, { hidden: true });

    for (const list of ['', '/trending', `?username=${user.username}`]) {
      expect(await reader.read(`/api/posts${list}`)).toMatchObject({ data: [], total: 0 });
    }
    const replies = [
      await reader.send('GET', path),
      await reader.send('GET', `${path}/comments`),
      await reader.send('DELETE', `${path}/like`),
      await reader.post(`${path}/comments`, { content: 'More' }),
      await author.post('/api/posts', { id, content: 'Buy now' }),
    ];
    for (const { status, body } of replies) {
      expect([status, body.detail]).toEqual([410, ['This post has been deleted.']]);
    }
    expect(await statusOf(image.url)).toBe(404);
    expect(idsOf(await organiser.read('/api/admin/posts'))).toEqual([id]);

    await act(`posts/${id}/hiding`, { hidden: false });
    expect(await reader.read(path)).toMatchObject({ like_cnt: 1, comment_cnt: 1 });
    expect(await statusOf(image.url)).toBe(200);
  });

  it('can still be deleted by its author, and so can a comment on it', async () => {
    const author = await feed.join();
    const { id } = await author.publish();
    const comment = await author.comment(id);
    await act(`posts/${id}/hiding`, { hidden: true });
    const erased = await ok(author.send('DELETE', `/api/posts/${id}/comments/${comment.id}`));
    expect(erased.post).toBeNull();
    await ok(author.send('DELETE', `/api/posts/${id}`));
    expect((await organiser.read('/api/admin/posts')).total).toBe(0);
  });

  it('is found from its link in any form', () => {
    const [id, other] = [crypto.randomUUID(), crypto.randomUUID()];
    const link = `https://x.example/u/mira/posts/about-${other}-${id}`;
    for (const pasted of [id.toUpperCase(), ` <${link}/> `, `${link}?from=${other}#top`]) {
      expect(postIdIn(pasted)).toBe(id);
    }
    expect(postIdIn('https://x.example/u/mira')).toBeNull();
  });
});

describe('a banned person', () => {
  it('reads but cannot write, and what they wrote is hidden until they are restored', async () => {
    const [spammer, other] = [await feed.join(), await feed.join()];
    const [spam, post] = [await spammer.publish(), await other.publish()];
    await spammer.comment(post.id);
    const seen = async () => [
      idsOf(await spammer.read('/api/posts')),
      await statusOf(`/api/posts/${spam.id}`),
      (await visitor.read(`/api/posts/${post.id}`)).comment_cnt,
      (await visitor.read(`/api/posts/${post.id}/comments`)).data.length,
    ];
    await act(`people/${spammer.id}/ban`, { banned: true });
    expect(await seen()).toEqual([[post.id], 410, 0, 0]);
    for (const path of ['posts', `posts/${post.id}/like`, 'my-projects', 'faucet/history']) {
      expect(await spammer.post(`/api/${path}`, {})).toMatchObject({
        status: 403,
        body: { detail: [BANNED] },
      });
    }
    expect(idsOf(await organiser.read('/api/admin/people?flagged=true'))).toEqual([spammer.id]);

    await act(`people/${spammer.id}/ban`, { banned: false });
    expect(await seen()).toEqual([[post.id, spam.id], 200, 1, 1]);
    await spammer.publish();
  });

  it('can delete a post, a comment, or all that they wrote, which leaves other counts true', async () => {
    const [spammer, other] = [await feed.join(), await feed.join()];
    const [first, second, post] = [
      await spammer.publish(),
      await spammer.publish(),
      await other.publish(),
    ];
    const [comment] = [await spammer.comment(post.id), await spammer.comment(post.id)];
    await other.comment(post.id);
    const ban = (banned: boolean) => act(`people/${spammer.id}/ban`, { banned });
    const seen = async () => [
      await statusOf(`/api/posts/${first.id}`),
      await statusOf(`/api/posts/${second.id}`),
      (await visitor.read(`/api/posts/${post.id}`)).comment_cnt,
    ];
    await ban(true);
    await ok(spammer.send('DELETE', `/api/posts/${first.id}`));
    await ok(spammer.send('DELETE', `/api/posts/${post.id}/comments/${comment.id}`));
    expect(await seen()).toEqual([410, 410, 1]);
    await ban(false);
    expect(await seen()).toEqual([410, 200, 2]);

    await ban(true);
    const deleteAll = (username: string) =>
      spammer.send('DELETE', '/api/passport/user/posts/', { body: { username } });
    expect((await deleteAll('another')).status).toBe(400);
    await ok(deleteAll((await spammer.read('/api/passport/user/')).username));
    expect(await seen()).toEqual([410, 410, 1]);
    await ban(false);
    expect(await seen()).toEqual([410, 410, 1]);
  });

  it('can delete their account, and their wallet stays banned', async () => {
    const user = await feed.app.signIn();
    await act(`people/${user.id}/ban`, { banned: true });
    const { username } = await user.read('/api/passport/user/');
    await ok(user.send('DELETE', '/api/passport/user/delete/', { body: { username } }));
    const again = await (await feed.app.signIn(user.address)).read('/api/passport/user/');
    expect(again.username).not.toBe(username);
    expect(again.is_banned).toBe(true);
  });

  it('is found by @name or by wallet, and is never an organiser', async () => {
    await feed.join();
    const { username } = await organiser.profile(organiser.id);
    for (const search of [`@${username.toUpperCase()}`, organiser.address]) {
      expect(idsOf(await organiser.read(`/api/admin/people?search=${search}`))).toEqual([
        organiser.id,
      ]);
    }
    const reply = await organiser.post(`/api/admin/people/${organiser.id}/ban`, { banned: true });
    expect(reply.status).toBe(400);
  });
});

it('leaves the excluded and the banned out of the payouts until that is taken back', async () => {
  const user = await feed.join();
  await credit(feed.app, user.id, 10);
  const owed = async () => [
    await amountsOwed(),
    await user
      .read('/api/missions/prizes')
      .then((own) => [own.builder_earned_rewards, own.pool_left]),
  ];
  for (const [path, flag] of [
    ['exclusion', 'excluded'],
    ['ban', 'banned'],
  ] as const) {
    await act(`people/${user.id}/${path}`, { [flag]: true });
    expect(await owed()).toEqual([[], [0, 10_000]]);
    await act(`people/${user.id}/${path}`, { [flag]: false });
    expect(await owed()).toEqual([['10'], [10, 9990]]);
  }
});

describe('an exclusion', () => {
  const github = { id: 7, login: 'kiln', created_at: '2015-01-01T00:00:00Z' } as Account;
  const link = ({ id }: { id: string }) =>
    linkGithub(feed.app.db, id, github, { ...feed.app.services, onGithubLinked: passOnExclusion });

  it.each(['before', 'after'])(
    'follows a GitHub account linked %s it to another wallet',
    async (when) => {
      const { db } = feed.app;
      const [first, fresh] = [await feed.app.signIn(), await feed.app.signIn()];
      const isFreshExcluded = async () =>
        (await readPrizeStanding(db, fresh, feed.clock.now())).isExcluded;
      if (when === 'before') await link(first);
      await act(`people/${first.id}/exclusion`, { excluded: true });
      if (when === 'after') await link(first);
      await unlinkGithub(db, first.id, 0);
      await link(fresh);
      expect(await isFreshExcluded()).toBe(true);
      await act(`people/${first.id}/exclusion`, { excluded: false });
      expect(await isFreshExcluded()).toBe(false);
    },
  );

  it('withholds what the same GitHub account was credited through another wallet', async () => {
    const [first, fresh] = [await feed.join(), await feed.join()];
    await credit(feed.app, first.id, 10, { githubId: 7 });
    await credit(feed.app, fresh.id, 5, { githubId: 7, missionId: 'another' });
    await credit(feed.app, organiser.id, 3, { githubId: 8 });
    await act(`people/${first.id}/exclusion`, { excluded: true });
    expect(await amountsOwed()).toEqual(['3']);
  });
});

it('marks and withholds the growth prize of a banned project, until it is restored', async () => {
  const user = await feed.join();
  const [{ id }, other] = [await newProject(user), await newProject(user)];
  await credit(feed.app, user.id, 200, { missionId: `builder_growth-${id}` });
  await credit(feed.app, user.id, 30, { missionId: `builder_growth-${other.id}` });
  await act(`projects/${id}/ban`, { banned: true });
  const ledger = await readPrizeLedger(feed.app.db, await readContestRow(feed.app.db));
  const marked = ledger.filter((entry) => entry.projectStatus === 'banned');
  expect(marked).toMatchObject([{ prizeCredited: 200, share: 0n }]);
  expect(await amountsOwed()).toEqual(['30']);
  expect((await user.read('/api/missions/prizes')).builder_earned_rewards).toBe(30);
  await act(`projects/${id}/ban`, { banned: false });
  expect(await amountsOwed()).toEqual(['230']);
});

it('settles with a last week unread only if the organiser accepts that', async () => {
  const { db } = feed.app;
  const now = (await readContestRow(db)).endedAt.getTime() + CLAIM_GRACE;
  await db.insert(indexSubjects).values({ userId: organiser.id, enrolledAt: 0, turnAt: 0 });
  const { digest, doubts } = await readResults(db, now);
  expect(doubts).toEqual([expect.stringContaining('last week of 1 entrant')]);
  await expect(settle(db, { digest }, now)).rejects.toThrow('last week of 1 entrant');
  const deed = await settle(db, { digest, accept_doubts: true }, now);
  expect(deed?.target).toContain(doubts[0]);
  expect(await readResults(db, now)).toMatchObject({ stage: 'settled', doubts: [] });
});

it('releases a repository to the next project, which a repeat leaves alone', async () => {
  const { db, services } = feed.app;
  const [first, next] = [await newProject(await feed.join()), await newProject(await feed.join())];
  const names = { name: 'kiln', fullName: 'a/kiln', description: '', htmlUrl: '' };
  await db.insert(repos).values({ id: 7, ...names, stars: 0, topics: [], ownerGithubId: 1 });
  await db
    .insert(projectRepos)
    .values([first, next].map(({ id }) => ({ projectId: id, repoId: 7 })));
  await takeRepo({ ...services, onReleasedRepoTaken: readAfresh }, first.id, 7);
  await act(`projects/${first.id}/repos/7/release`);
  await takeRepo({ ...services, onReleasedRepoTaken: readAfresh }, next.id, 7);
  await act(`projects/${first.id}/repos/7/release`);
  expect(await holderOf(db, 7)).toMatchObject({ project_id: next.id });
  expect(await db.$count(projectRepos, eq(projectRepos.repoId, 7))).toBe(2);
  expect(await logged()).toEqual(['repo.release']);
});
