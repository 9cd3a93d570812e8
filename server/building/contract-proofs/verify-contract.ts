import { and, eq, isNotNull } from 'drizzle-orm';
import type { Address } from 'viem';
import { said } from '#domain/language/t.ts';
import { readContestRow, requireOngoing } from '#server/contest/contests/contest-row.ts';
import { askChain } from '#server/platform/chain/outage.ts';
import { type Db, lockUntilCommit, notify } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { lockOwnProject, ownProject, reviseProject } from '../projects/project-row.ts';
import { type ProjectRow, projectContracts, projects } from '../projects/tables.ts';
import { proveControl } from './prove-control.ts';

export interface Verdict {
  result: boolean;
  reason: string | null;
}

export function verdictOf(reason: string | null): Verdict {
  return { result: reason === null, reason };
}

/** The wallets whose contracts a project may call its own. */
export function walletsFor(viewer: Viewer, project: ProjectRow): Address[] {
  return [viewer.address, project.wallet].filter((wallet) => wallet !== null);
}

export async function verifyContract(
  { db, chain, clock }: Services,
  viewer: Viewer,
  projectId: number,
  linkId: number,
): Promise<Verdict> {
  const project = await ownProject(db, viewer, projectId);
  const { address, verifiedAt } = await readLink(db, projectId, linkId);
  if (verifiedAt) return verdictOf(null);
  // Its callers would count, and the results must stand.
  requireOngoing(await readContestRow(db), clock.now());
  const { reason } = await askChain(proveControl(chain, address, walletsFor(viewer, project)));
  if (reason) return verdictOf(reason);

  return db.transaction(async (tx) => {
    await lockOwnProject(tx, viewer, projectId);
    if ((await readLink(tx, projectId, linkId)).verifiedAt) return verdictOf(null);
    await lockUntilCommit(tx, `contract:${address}`);
    const [holder] = await tx
      .select({ title: projects.title })
      .from(projectContracts)
      .innerJoin(projects, eq(projects.id, projectContracts.projectId))
      .where(and(eq(projectContracts.address, address), isNotNull(projectContracts.verifiedAt)));
    if (holder)
      return verdictOf(
        said('This contract has already been verified by “{title}”.', { title: holder.title }),
      );

    await tx
      .update(projectContracts)
      .set({ verifiedAt: new Date(clock.now()) })
      .where(eq(projectContracts.id, linkId));
    await reviseProject(tx, projectId);
    await notify(tx, 'chain');
    return verdictOf(null);
  });
}

async function readLink(
  db: Db,
  projectId: number,
  id: number,
): Promise<typeof projectContracts.$inferSelect> {
  const [link] = await db
    .select()
    .from(projectContracts)
    .where(and(eq(projectContracts.id, id), eq(projectContracts.projectId, projectId)));
  if (!link) throw refuseField('onchain_link_id', 'contract_not_linked', 404);
  return link;
}
