import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { ReplyOf } from '#domain/api/types.ts';
import { MAX_README } from '#domain/building/project.ts';
import { filesUrl, readReadme, readRepository } from '#server/platform/github/repositories.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';

/** The repository is read first, as the site's token may see one that has turned private. */
export async function fetchReadme(
  { github, origins }: Services,
  repoId: number,
): Promise<ReplyOf<'GET /api/repos/{repo_id}/readme'>> {
  const repo = await readRepository(github, repoId);
  const readme = repo && (await readReadme(github, repo));
  if (!repo || !readme) throw new ApiError(404, 'no_readme');
  const text = legacyHookDecode(readme.content, 'utf-8').slice(0, MAX_README);
  // The stand-in's addresses have no origin.
  return { text, path: readme.path, files_url: new URL(filesUrl(repo), origins[0]).href };
}
