import type { Repo } from '../../domain/api/types.ts';
import { IMPORT_FAILED, INVALID_REPO_URL } from '../../domain/messages.ts';
import { isRepoName } from '../../domain/repo-url.ts';
import { readRepository } from '../github/repositories.ts';
import { ApiError, refuseField } from '../http/api-error.ts';
import type { Services } from '../services.ts';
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
    throw refuseField(field, INVALID_REPO_URL);
  }
  const found = await readRepository(github, { owner, repo });
  if (!found) throw new ApiError(404, IMPORT_FAILED);
  return toRepo(await keepRepo(db, found));
}
