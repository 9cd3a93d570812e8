import type { SampleRepos, Suggestion } from '#server/building/repos/suggestions.ts';
import { DEMO_PROJECTS } from '../projects/catalogue.ts';
import type { Repo } from '../stand-ins/github/records.ts';
import { STAND_IN_PATH } from '../stand-ins/github/stand-in.ts';
import { roleIn, type Store } from '../stand-ins/github/store.ts';

/** The account's samples that are still public, and a repository that a demo project holds. */
export function sampleReposIn(store: Store): SampleRepos {
  function suggest(repo: Repo | undefined, note: string | undefined): Suggestion[] {
    if (repo?.visibility !== 'public' || !note) return [];
    const full_name = store.fullName(repo);
    return [{ full_name, html_url: `${STAND_IN_PATH}/${full_name}`, note }];
  }

  return (githubId) => {
    const account = store.accounts.get(githubId ?? 0);
    const own = [...store.repos.values()]
      .filter((repo) => roleIn(repo, account))
      .sort((a, b) => a.id - b.id);
    const other = DEMO_PROJECTS.find(({ owner }) => owner !== account?.login);
    const held = other && store.repoNamed(other.owner, other.repo.name);
    return [
      ...own.flatMap((repo) => suggest(repo, repo.lesson)),
      ...suggest(held, `Already verified by another project, ${other?.title}.`),
    ];
  };
}
