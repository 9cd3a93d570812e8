import type { Repo } from '#domain/api/types.ts';
import { isRepoName } from '#domain/repo-url.ts';
import { readRepository } from '#server/platform/github/repositories.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { keepRepo } from './keep-repo.ts';
import { toRepo } from './repo-row.ts';

export async function importRepository(
  { db, github }: Services,
  typedOwner: string,
  typedName: string,
): Promise<Repo> {
  const owner = typedOwner.trim().replace(/^@/, '');
  const repo = typedName.trim().replace(/\.git$/i, '');
  if (!isRepoName({ owner, repo })) {
    const field = isRepoName({ owner, repo: 'any' }) ? 'repo_id' : 'repo_owner_username';
    throw refuseField(field, 'bad_repo_url');
  }
  const found = await readRepository(github, { owner, repo });
  if (!found) throw new ApiError(404, 'repo_import_failed');
  return toRepo(await keepRepo(db, found));
}
