import { buildIndex, poolWeight } from '#domain/build-index.ts';
import { scoreWeek } from '#domain/scoring/index-rules.ts';
import { indexWeeksAt, weekStartOf } from '#domain/scoring/index-weeks.ts';
import { DAY } from '#domain/time.ts';
import { historyOf } from '../stand-ins/github/history.ts';
import type { Repo } from '../stand-ins/github/records.ts';
import { Store } from '../stand-ins/github/store.ts';
import { populate } from './populate.ts';

function estimate(store: Store, repo: Repo): number {
  const isOwn = ({ authorId }: { authorId: number | null }): boolean => authorId === repo.ownerId;
  const all = {
    commits: historyOf(store, repo, 'commits'),
    pulls: historyOf(store, repo, 'pulls'),
    releases: historyOf(store, repo, 'releases'),
  };
  const scores = indexWeeksAt(store.clock.now()).map((start) => {
    const isWithin = ({ at }: { at: number }): boolean => weekStartOf(at) === start;
    const commits = all.commits
      .filter(isWithin)
      .filter((commit) => isOwn(commit) && !commit.isMerge);
    const pulls = all.pulls.filter(isWithin);
    return scoreWeek({
      commit_days: new Set(commits.map(({ at }) => Math.floor(at / DAY))).size,
      merged_pulls: pulls.filter(isOwn).length,
      approved_pulls: pulls.filter((pull) => isOwn(pull) && pull.approverIds.length > 0).length,
      checks_passed: Number(commits.length > 0 && all.commits.find(isWithin)?.checks === 'success'),
      releases: all.releases.filter(isWithin).length,
      callers: 0,
      returning_callers: 0,
      outside_contributors: new Set(
        pulls.flatMap(({ authorId }) =>
          repo.habit?.outsiderIds.includes(authorId) ? authorId : [],
        ),
      ).size,
    }).score;
  });
  return poolWeight(buildIndex(scores));
}

/**
 * What each builder's pools open with, by username. The chain's past is played before any index can
 * be read, and its emission is sized to the weights, so this guesses them. No score comes from it.
 */
export function openingWeights(now: number): Map<string, number> {
  const store = new Store({ now: () => now });
  populate(store);
  const worked = [...store.repos.values()].filter(({ habit }) => habit?.pace && !habit.style);
  return new Map(worked.map((repo) => [store.account(repo.ownerId).login, estimate(store, repo)]));
}
