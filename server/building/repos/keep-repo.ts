import { isDeepStrictEqual } from 'node:util';
import { and, eq, sql } from 'drizzle-orm';
import type { Unread } from '#domain/building/unread-repo.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Repository } from '#server/platform/github/repositories.ts';
import { reviseProject } from '../projects/project-row.ts';
import { projectRepos } from '../projects/tables.ts';
import type { RepoRow } from './repo-row.ts';
import { repos } from './tables.ts';

async function reviseProjectsOf(tx: Db, repoId: number): Promise<void> {
  const links = await tx
    .select()
    .from(projectRepos)
    .where(eq(projectRepos.repoId, repoId))
    .orderBy(projectRepos.projectId);
  for (const { projectId } of links) await reviseProject(tx, projectId);
}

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
    unread: null,
  };
  const [kept] = await db.select().from(repos).where(eq(repos.id, row.id));
  if (isDeepStrictEqual(kept, row)) return row;
  await db.transaction(async (tx) => {
    // Setting the key too would hold up a project that is linking the repository, and deadlock.
    const set = { ...row, id: undefined };
    await tx.insert(repos).values(row).onConflictDoUpdate({ target: repos.id, set });
    await reviseProjectsOf(tx, row.id);
  });
  return row;
}

/** Until it is next kept. */
export async function markUnread(db: Db, repoId: number, unread: Unread): Promise<void> {
  await db.transaction(async (tx) => {
    const isNews = and(eq(repos.id, repoId), sql`${repos.unread} is distinct from ${unread}`);
    const changed = await tx.update(repos).set({ unread }).where(isNews).returning();
    if (changed.length > 0) await reviseProjectsOf(tx, repoId);
  });
}
