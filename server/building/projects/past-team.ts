import { and, eq, inArray, or } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '#server/platform/db/database.ts';
import {
  isSubmitted,
  pastTeammates,
  pastTeamWallets,
  projects,
  projectTeammates,
} from './tables.ts';

/** Call it before a wallet parts from its account, or its past calls would become an outsider's. */
export async function rememberTeamWallet(tx: Db, userId: string, address: Address): Promise<void> {
  const joined = [projectTeammates, pastTeammates].map((team) =>
    inArray(
      projects.id,
      tx.select({ id: team.projectId }).from(team).where(eq(team.userId, userId)),
    ),
  );
  const teams = await tx
    .select({ projectId: projects.id })
    .from(projects)
    .where(and(isSubmitted, or(...joined)));
  if (teams.length === 0) return;
  await tx
    .insert(pastTeamWallets)
    .values(teams.map(({ projectId }) => ({ projectId, address })))
    .onConflictDoNothing();
}
