import { DAY } from '#domain/time.ts';
import { workOn } from './habit.ts';
import type { Commit, Habit, History, Repo } from './records.ts';
import type { Store } from './store.ts';

/** A habit reaches this far back from today, which is further than the build index looks. */
const GENERATED_DAYS = 63;

/** Git's name for a tree with no files. */
const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';

const generated = new WeakMap<Habit, { today: number; days: History[] }>();
const generatedTrees = new WeakMap<History[], Set<string>>();

export interface LinkedCommit extends Commit {
  tree: string;
  parentSha: string | undefined;
}

function generatedDays({ habit, createdAt }: Repo, now: number): History[] {
  if (!habit) return [];
  const today = Math.floor(now / DAY);
  const known = generated.get(habit);
  if (known?.today === today) return known.days;
  const born = Math.ceil(createdAt / DAY);
  const days: History[] = [];
  for (let day = Math.max(born, today - GENERATED_DAYS); day <= today; day++) {
    if (day * DAY < (habit.until ?? Infinity)) days.push(workOn(habit, day, day - born));
  }
  generated.set(habit, { today, days });
  return days;
}

/** The default branch's commits, the closed pull requests or the releases, newest first. */
export function historyOf<Kind extends keyof History>(
  store: Store,
  repo: Repo,
  kind: Kind,
): History[Kind] {
  const now = store.clock.now();
  const parent = kind === 'commits' ? store.repos.get(repo.parentId ?? 0) : undefined;
  const entries: { at: number }[] = [
    ...repo[kind],
    ...generatedDays(repo, now)
      .flatMap((day): { at: number }[] => day[kind])
      .filter(({ at }) => at <= now),
    ...(parent ? historyOf(store, parent, 'commits') : []).filter(
      ({ at }) => at <= (repo.syncedAt ?? Infinity),
    ),
  ];
  return entries.reverse().sort((a, b) => b.at - a.at) as History[Kind];
}

/** Each commit's parent is the one before it. Both lists are oldest first. */
export function linked(commits: Commit[], base?: LinkedCommit): LinkedCommit[] {
  let parent = base;
  return commits.map((commit) => {
    const tree = commit.isEmpty ? (parent?.tree ?? EMPTY_TREE) : (commit.tree ?? commit.sha);
    parent = { ...commit, tree, parentSha: parent?.sha };
    return parent;
  });
}

/** The default branch, newest first. */
export function branchOf(store: Store, repo: Repo): LinkedCommit[] {
  return linked(historyOf(store, repo, 'commits').reverse()).reverse();
}

/** False only if it has not, and far faster than a look at its history. */
export function mayHaveTree(store: Store, repo: Repo, tree: string): boolean {
  if (repo.commits.length > 0) return true;
  if (!repo.habit) return false;
  const days = generatedDays(repo, store.clock.now());
  const trees =
    generatedTrees.get(days) ??
    new Set(days.flatMap(({ commits }) => commits.map((commit) => commit.tree ?? commit.sha)));
  generatedTrees.set(days, trees);
  return trees.has(tree);
}

export function pushedAt(store: Store, repo: Repo): number {
  // A commit may claim any date, but the push of it has happened by now.
  const newest = historyOf(store, repo, 'commits')[0]?.at ?? 0;
  return Math.max(repo.createdAt, Math.min(newest, store.clock.now()));
}

export function isEmpty(store: Store, repo: Repo): boolean {
  return !repo.habit && historyOf(store, repo, 'commits').length === 0;
}
