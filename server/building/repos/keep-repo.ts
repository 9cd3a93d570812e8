import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import type { Repository } from '#server/platform/github/repositories.ts';
import { reviseProject } from '../projects/project-row.ts';
import { projectRepos } from '../projects/tables.ts';
import type { RepoRow } from './repo-row.ts';
import { repos } from './tables.ts';

/** Stores what GitHub says of a repository. If that is news, the projects that show it change too. */
export async function keepRepo(db: Db, found: Repository): Promise<RepoRow> {
  const row: RepoRow = {
    id: found.id,
    name: found.name,
    fullName: found.full_name,
    description: found.description ?? '',
    htmlUrl: found.html_url,
    stars: found.stargazers_count,
    language: found.language ?? null,
    topics: found.topics,
    ownerGithubId: found.owner.id,
  };
  const [kept] = await db.select().from(repos).where(eq(repos.id, row.id));
  if (isDeepStrictEqual(kept, row)) return row;
  await db.transaction(async (tx) => {
    // Setting the key too would hold up a project that is linking the repository, and deadlock.
    const set = { ...row, id: undefined };
    await tx.insert(repos).values(row).onConflictDoUpdate({ target: repos.id, set });
    const links = await tx
      .select()
      .from(projectRepos)
      .where(eq(projectRepos.repoId, row.id))
      .orderBy(projectRepos.projectId);
    for (const { projectId } of links) await reviseProject(tx, projectId);
  });
  return row;
}
