import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { QUIET_WEEKS } from '#domain/scoring/quiet.ts';
import { DAY, HOUR, WEEK } from '#domain/time.ts';
import { BUILDERS, QUIET_BUILDER, SAMPLE_PEOPLE } from '../cast.ts';
import { chance } from '../chance.ts';
import { DEMO_PROJECTS } from '../projects/catalogue.ts';
import { readmeOf } from '../projects/stories.ts';
import { addAccount, addRepo, mergePull, pushCommit } from '../stand-ins/github/changes.ts';
import { DEFAULT_BRANCH, type Repo } from '../stand-ins/github/records.ts';
import { addSampleRepos, habitOf, sampleReviewer } from '../stand-ins/github/samples.ts';
import type { Store } from '../stand-ins/github/store.ts';
import { addWayOfWorking } from './ways-of-working.ts';

const SIDE_WORK = ['workbench', 'prototype', 'toolbox', 'sketches', 'core'];

/** The cast is listed from the most active down. */
function paceOf(rank: number): number {
  return (1 - rank / BUILDERS.length) ** 1.1;
}

/** Gives each builder an account and a repository to work on. Returns the projects', by name. */
export function populate(store: Store): Map<string, Repo> {
  const projectRepos = new Map<string, Repo>();
  // The accounts come first, so that their ids are those that the builders' attestations name.
  const people = BUILDERS.map(([, login, intro]) => {
    const account = addAccount(store, login, 400 + Math.floor(chance(login, 'age') * 3000));
    return { login, intro, account };
  });
  for (const [rank, { login, intro, account }] of people.entries()) {
    const work = {
      createdAt: store.clock.now() - (100 + Math.floor(chance(login, 'repo') * 200)) * DAY,
      habit: habitOf(store, account, login, paceOf(rank)),
    };
    if (login === QUIET_BUILDER)
      work.habit.until = weekStartOf(store.clock.now()) - QUIET_WEEKS * WEEK;
    const own = DEMO_PROJECTS.filter(({ owner }) => owner === login);
    for (const { name, title, repo, introduction: description, tags } of own) {
      const topics = tags.map((tag) => tag.toLowerCase().replaceAll(' ', '-'));
      const branches = { [DEFAULT_BRANCH]: { 'README.md': readmeOf(title, description) } };
      projectRepos.set(
        name,
        addRepo(store, account, repo.name, { ...work, ...repo, description, topics, branches }),
      );
    }
    if (own.length === 0 && !addWayOfWorking(store, account, work.createdAt)) {
      const name = SIDE_WORK[rank % SIDE_WORK.length] ?? '';
      addRepo(store, account, name, { ...work, description: intro });
    }
    if (SAMPLE_PEOPLE.some(({ username }) => username === login)) addSampleRepos(store, account);
  }
  const [first] = projectRepos.values();
  if (first) addLatestNews(store, first);
  return projectRepos;
}

/** Generated work may leave a Sunday quiet, and the feed should have activities on any day. */
function addLatestNews(store: Store, repo: Repo): void {
  const owner = store.account(repo.ownerId);
  const at = store.clock.now() - 3 * HOUR;
  const title = 'Round in the worker’s favour';
  pushCommit(store, repo, owner, { at, message: title, checks: 'success' });
  mergePull(store, repo, owner, { at, title, approverIds: [sampleReviewer(store).id] });
}
