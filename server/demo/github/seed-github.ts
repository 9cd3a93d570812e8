import { eq } from 'drizzle-orm';
import { DAY } from '#domain/time.ts';
import { projectRepos, projects } from '#server/building/projects/tables.ts';
import { repos } from '#server/building/repos/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { SCOUTS } from '../cast.ts';
import { seedRingPulls } from '../seed-ring.ts';
import { addAccount } from '../stand-ins/github/changes.ts';
import { STAND_IN_PATH } from '../stand-ins/github/stand-in.ts';
import type { Store } from '../stand-ins/github/store.ts';
import { populate } from './populate.ts';

/** They have scores and no rank. */
const UNLINKED_SCOUTS = 2;

/** Fills an empty stand-in, and links the demo's people and projects to what it then holds. */
export async function seedGitHub(db: Db, store: Store): Promise<void> {
  const projectRepoByName = populate(store);
  seedRingPulls(store);
  for (const [, login] of SCOUTS.slice(0, -UNLINKED_SCOUTS)) addAccount(store, login, 500);
  await db.transaction(async (tx) => {
    const linkedAt = new Date(onlyRow(await tx.select().from(contests)).startedAt.getTime() - DAY);
    const people = await tx
      .select({ userId: users.id, login: users.username })
      .from(users)
      .where(eq(users.isDemo, true));
    await tx.insert(githubAccounts).values(
      people.flatMap(({ userId, login }) => {
        const account = store.accountNamed(login);
        if (!account) return [];
        const accountCreatedAt = new Date(account.createdAt);
        return { userId, login, githubId: account.id, accountCreatedAt, linkedAt };
      }),
    );

    const linked = (await tx.select().from(projects)).flatMap(({ id, projectName }) => {
      const repo = projectRepoByName.get(projectName);
      return repo ? { projectId: id, repo } : [];
    });
    await tx.insert(repos).values(
      linked.map(({ repo }) => ({
        ...repo,
        fullName: store.fullName(repo),
        description: repo.description ?? '',
        htmlUrl: `${STAND_IN_PATH}/${store.fullName(repo)}`,
        ownerGithubId: repo.ownerId,
      })),
    );
    await tx
      .insert(projectRepos)
      .values(
        linked.map(({ projectId, repo }) => ({ projectId, repoId: repo.id, verifiedAt: linkedAt })),
      );
    await store.save(tx);
  });
}
