import type { Person, Scope } from '#domain/scoring/index-work.ts';
import { flawIn } from '#domain/scoring/judge-week.ts';
import { dateOf } from '#domain/time.ts';
import { EMPTY_TREE, type GitCommit, readTree } from '#server/platform/github/commits.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import type { Repository } from '#server/platform/github/repositories.ts';
import { searchTree } from '#server/platform/github/search.ts';

/** Of one day. Most need no request, as their parent was read with them. */
const LOOKED_INTO = 5;

const isOnTeam = ({ id }: Person, { teamIds }: Scope): boolean =>
  id !== null && teamIds.includes(id);

/** The older repository in which someone else committed the same files first, if there is one. */
async function originalOf(
  github: Reader,
  repo: Repository,
  commit: GitCommit,
  scope: Scope,
): Promise<string | undefined> {
  const isBuilder = scope.builderId !== undefined;
  const { twins, isWhole } = await searchTree(github, commit.tree);
  commit.mayBeCopy = !isWhole;
  return twins.find(
    (twin) =>
      // Ids rise with time, and unlike dates they cannot be chosen.
      twin.repoId < repo.id &&
      twin.owner.id !== repo.owner.id &&
      twin.committedAt <= commit.committedAt &&
      !isOnTeam(twin.author, scope) &&
      // The very commit that names a builder is their work, wherever else it is.
      !(isBuilder && twin.sha === commit.sha),
  )?.source;
}

/**
 * Marks the empty and the copied among one repository's commits of a week. It asks only about days
 * that are not in `earned`, from each one's last commit back, and adds those that prove to be work.
 */
export async function examineCommits(
  github: Reader,
  repo: Repository,
  commits: GitCommit[],
  scope: Scope,
  earned: Set<string>,
): Promise<void> {
  const trees = new Map(commits.map(({ sha, tree }) => [sha, tree]));
  for (const commit of commits) {
    const before = commit.parent ? trees.get(commit.parent) : EMPTY_TREE;
    if (before) commit.isEmpty = before === commit.tree;
  }

  // A builder or a team who changed the files once has files of their own from then on. A project's
  // other authors are asked about each day, as a clone can go on taking in its original's commits.
  let hasOwnFiles = false;
  const isGuest = ({ author }: GitCommit): boolean =>
    scope.builderId === undefined && !isOnTeam(author, scope);

  const candidates = commits.filter((commit) => !flawIn(commit, scope)).sort((a, b) => b.at - a.at);
  for (const day of new Set(candidates.map(({ at }) => dateOf(at)).reverse())) {
    const ofDay = candidates.filter(({ at }) => dateOf(at) === day);
    let looks = 0;
    for (const [place, commit] of ofDay.entries()) {
      if (earned.has(day) || looks === LOOKED_INTO) break;
      if (commit.copyOf) continue;
      looks++;
      commit.isEmpty ??=
        commit.tree === (await readTree(github, commit.source, commit.parent ?? ''));
      if (commit.isEmpty) continue;
      const isInDoubt = !hasOwnFiles || isGuest(commit);
      const original = isInDoubt ? await originalOf(github, repo, commit, scope) : undefined;
      if (original) {
        for (const earlier of ofDay.slice(place)) {
          if (isGuest(earlier) === isGuest(commit)) earlier.copyOf = original;
        }
        continue;
      }
      hasOwnFiles ||= !isGuest(commit);
      if (!commit.isRewritten) earned.add(day);
    }
  }
}
