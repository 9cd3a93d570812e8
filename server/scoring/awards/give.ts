import { and, eq } from 'drizzle-orm';
import type { InputOf } from '#domain/api/types.ts';
import { projects } from '#server/building/projects/tables.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { notifications } from '#server/people/notifications/tables.ts';
import { withdrawAll } from '#server/people/notifications/tell.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { lockPrizeLedger } from '../results/prize-ledger.ts';
import { type Entrant, isA, readPeople, readProjects } from './candidates.ts';
import { requireAward, requireTrack } from './define.ts';
import { publishAward } from './publish.ts';
import { areWinnersPublished } from './published.ts';
import { nameOf, readWinner, requireCompeting } from './read-awards.ts';
import { readShares } from './shares.ts';
import { type AwardRow, awardShares, awards } from './tables.ts';

type Choice = InputOf<'POST /api/admin/awards/{id}/winner'>['body'];

/** It names the winner either way, so that a page that is out of date cannot replace another. */
export async function setWinner(
  tx: Db,
  services: Services,
  id: number,
  choice: Choice,
): Promise<Deed | Deed[]> {
  await lockPrizeLedger(tx);
  const award = await requireAward(tx, id);
  const isTheirs = (award.projectId ?? award.userId) === choice.winner_id;
  if (isTheirs === choice.given) return null;
  return choice.given ? give(tx, services, award, choice) : takeBack(tx, award, choice);
}

async function findCandidate(tx: Db, { kind, winner_id: id }: Choice): Promise<Entrant[]> {
  if (kind === 'project')
    return typeof id === 'number' ? readProjects(tx, eq(projects.id, id)) : [];
  return typeof id === 'string' ? readPeople(tx, and(eq(users.id, id), isA(tx, kind))) : [];
}

/** The deed has no subject, who would be shown it before the publication. */
async function give(tx: Db, services: Services, award: AwardRow, choice: Choice): Promise<Deed> {
  const { kind, winner_id: id } = choice;
  if (award.kind) throw new ApiError(400, { code: 'award_given', name: award.name });
  const [winner] = await findCandidate(tx, choice);
  if (!winner) throw refuseField('winner_id', { code: 'no_such_candidate', kind }, 404);
  requireCompeting(award.name, { name: nameOf(winner), status: winner.status });
  const given = { kind, ...(typeof id === 'number' ? { projectId: id } : { userId: id }) };
  await requireTrack(tx, { ...award, ...given });
  await tx.update(awards).set(given).where(eq(awards.id, award.id));
  if (await areWinnersPublished(tx)) await publishAward(tx, services, { ...award, ...given });
  return { action: 'award.give', target: `${award.name}, to ${nameOf(winner)}` };
}

async function takeBack(tx: Db, award: AwardRow, { reason }: Choice): Promise<Deed | Deed[]> {
  const isItsShare = eq(awardShares.awardId, award.id);
  const shares = await readShares(tx, isItsShare);
  if (shares.length > 0 && !reason) throw refuseField('reason', 'award_needs_reason');
  const winner = await readWinner(tx, award);
  await tx.delete(awardShares).where(isItsShare);
  await tx
    .update(awards)
    .set({ kind: null, projectId: null, userId: null })
    .where(eq(awards.id, award.id));
  if (shares.length === 0) {
    return { action: 'award.take', target: `${award.name}, from ${winner?.name}` };
  }
  const { kind, cause } = notifications;
  await withdrawAll(tx, and(eq(kind, 'awarded'), eq(cause, String(award.id))));
  return shares.map(({ user }) => ({
    action: 'award.take',
    target: `${award.name}, from @${user.username}`,
    subjectId: user.id,
  }));
}
