import { currentLogin } from '#server/identity/connections/current-login.ts';
import { findGithubLink } from '#server/identity/connections/github-link.ts';
import { latestRepositories } from '#server/platform/github/repositories.ts';
import type { Services } from '#server/platform/services.ts';

export interface Suggestion {
  full_name: string;
  html_url: string;
  note: string;
}

/** A demo's repositories to try, for someone with this GitHub account or with none. */
export type SampleRepos = (githubId: number | undefined) => Suggestion[];

const LATEST = 10;

export async function suggestRepos(
  { db, github }: Services,
  userId: string,
  sampleRepos: SampleRepos | undefined,
): Promise<Suggestion[]> {
  const link = await findGithubLink(db, userId);
  const login = link && (await currentLogin(db, github, link));
  const latest = login ? await latestRepositories(github, login, LATEST) : [];
  const samples = sampleRepos?.(link?.githubId) ?? [];
  const own = latest
    .filter((repo) => !samples.some((sample) => sample.full_name === repo.full_name))
    .map(({ full_name, html_url, description }) => ({
      full_name,
      html_url,
      note: description ?? '',
    }));
  return [...samples, ...own];
}
