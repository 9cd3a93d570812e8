import { and, eq, inArray, notInArray } from 'drizzle-orm';
import { listRefusal, type ProjectList } from '#domain/building/project.ts';
import { withoutInvisible } from '#domain/text/invisible.ts';
import { hasMistypedAddress, parseContractAddress } from '#domain/text/wallet-address.ts';
import { readContestRow, stageAt } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { repos } from '../repos/tables.ts';
import { recordOwnReleases } from './repo-releases.ts';
import { type ProjectRow, projectContracts, projectRepos } from './tables.ts';

// Each of these replaces one list of a locked project. A row that stays keeps its proof.
// A caller may send every list, so one that may not change is refused only if it does.

export async function setRepos(
  tx: Db,
  project: ProjectRow,
  repoIds: number[],
  now: number,
): Promise<void> {
  const projectId = project.id;
  const ids = [...new Set(repoIds)];
  // Locked, as deleting an account deletes the repositories that nothing links.
  const known = await tx.select().from(repos).where(inArray(repos.id, ids)).for('key share');
  if (known.length < ids.length) {
    throw refuseField('repo_ids', 'repo_not_imported');
  }
  const removed = await tx
    .delete(projectRepos)
    .where(and(eq(projectRepos.projectId, projectId), notInArray(projectRepos.repoId, ids)))
    .returning();
  const rows = ids.map((repoId) => ({ projectId, repoId }));
  const added =
    rows.length > 0
      ? await tx.insert(projectRepos).values(rows).onConflictDoNothing().returning()
      : [];
  if (removed.length + added.length > 0) await requireChangeable(tx, project, 'repo_ids', now);
  if (project.submittedAt !== null) await recordOwnReleases(tx, removed, now);
}

export async function setContracts(
  tx: Db,
  project: ProjectRow,
  typed: string[],
  now: number,
): Promise<void> {
  const projectId = project.id;
  const addresses = filledIn(typed).map((text) => {
    const address = parseContractAddress(text);
    if (address) return address;
    const code = hasMistypedAddress(text) ? 'mistyped_address' : 'bad_contract_address';
    throw refuseField('on_chain_links', { code, text });
  });
  const { address } = projectContracts;
  const removed = await tx
    .delete(projectContracts)
    .where(and(eq(projectContracts.projectId, projectId), notInArray(address, addresses)))
    .returning();
  const rows = addresses.map((linked) => ({ projectId, address: linked }));
  const added =
    rows.length > 0
      ? await tx.insert(projectContracts).values(rows).onConflictDoNothing().returning()
      : [];
  if (removed.length + added.length > 0)
    await requireChangeable(tx, project, 'on_chain_links', now);
  const verified = removed.find(({ verifiedAt }) => verifiedAt);
  if (verified && project.submittedAt !== null) {
    throw refuseField('on_chain_links', {
      code: 'verified_contract_stays',
      address: verified.address,
    });
  }
}

/** Its refusal rolls back the change. */
export async function requireChangeable(
  tx: Db,
  project: ProjectRow,
  field: ProjectList,
  now: number,
): Promise<void> {
  const isEntryOfEndedContest =
    project.submittedAt !== null && stageAt(await readContestRow(tx), now) === 'ended';
  const reason = listRefusal(field, { banned: project.banned, isEntryOfEndedContest });
  if (reason) throw refuseField(field, reason);
}

/** A form's empty row is no mistake. */
export function filledIn(rows: string[]): string[] {
  return rows.map((row) => withoutInvisible(row).trim()).filter(Boolean);
}
