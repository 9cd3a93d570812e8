import { and, eq, not } from 'drizzle-orm';
import type { Address } from 'viem';
import { projects } from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';

/** Once a project's owner is gone, signing in with its wallet is the only way to its rewards. */
export async function isOnlyForProject(db: Db, address: Address): Promise<boolean> {
  const [project] = await db
    .select({ id: projects.id })
    .from(projects)
    .innerJoin(users, eq(users.id, projects.ownerId))
    .where(and(eq(projects.wallet, address), not(users.isDeleted)));
  return !!project && (await db.$count(users, eq(users.address, address))) === 0;
}
