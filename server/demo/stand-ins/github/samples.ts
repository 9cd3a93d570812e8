import { randomInt } from 'node:crypto';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { readmeOf } from '../../projects/stories.ts';
import { addAccount, addRepo, regular } from './changes.ts';
import { type Account, DEFAULT_BRANCH, type Habit } from './records.ts';
import type { Store } from './store.ts';

export const sampleReviewer = (store: Store): Account => regular(store, 'sample-reviewer');

export function habitOf(store: Store, author: Account, seed: string, pace: number): Habit {
  const outsiders = ['ada', 'ben', 'cyd', 'dev'].map((name) => regular(store, `passer-by-${name}`));
  return {
    seed,
    pace,
    authorId: author.id,
    reviewerId: sampleReviewer(store).id,
    outsiderIds: outsiders.map(({ id }) => id),
    botId: regular(store, 'sample-updater[bot]').id,
  };
}

/** One repository for each way that a check of control can go, short of someone else holding it. */
export function addSampleRepos(store: Store, account: Account, style?: Habit['style']): void {
  const { createdAt } = account;
  const organisation = addAccount(store, `${account.login}-labs`, 400, 'Organization');
  // Its past is generated, if it has a style. This week is left for the person to fill.
  const habit = {
    ...habitOf(store, account, 'sample', 0),
    style,
    until: weekStartOf(store.clock.now()),
  };
  addRepo(store, account, 'tip-jar', {
    description: 'A jar for tips that anyone can put on a web page.',
    language: 'Solidity',
    topics: ['payments', 'widgets'],
    stars: 12,
    branches: {
      [DEFAULT_BRANCH]: { 'README.md': readmeOf('Tip jar', 'Tips, from any web page.') },
    },
    createdAt,
    habit,
    lesson: 'Your own, so it is verified at once.',
  });
  addRepo(store, organisation, 'rota', {
    description: 'Shares a team’s chores, and pays whoever takes the dull ones.',
    language: 'TypeScript',
    topics: ['teams'],
    stars: 134,
    createdAt,
    roles: { [account.id]: 'admin' },
    lesson: 'An organisation’s, where you are an admin: you will be asked to prove it.',
  });
  addRepo(store, account, 'secret-garden', {
    description: 'A garden game that is not ready to be seen.',
    language: 'Rust',
    createdAt,
    isAboutToHide: true,
    lesson: 'Turns private once it is imported, so it cannot be verified.',
  });
}

export function addSampleAccount(store: Store, ageInDays: number): Account {
  let login: string;
  do login = `sample-${randomInt(10_000, 100_000)}`;
  while (store.accountNamed(login));
  const account = addAccount(store, login, ageInDays);
  // On any date, one merged pull request beats this past and so raises the index.
  addSampleRepos(store, account, 'steady');
  return account;
}
