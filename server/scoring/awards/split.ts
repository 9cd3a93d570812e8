import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { InputOf } from '#domain/api/types.ts';
import { partsOf } from '#domain/scoring/awards.ts';
import { splitAmount } from '#domain/scoring/prizes.ts';
import { ownProject } from '#server/building/projects/project-row.ts';
import { projects, projectTeammates } from '#server/building/projects/tables.ts';
import { tell } from '#server/people/notifications/tell.ts';
import { type Db, notifyUsers } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { lockPrizeLedger } from '../results/prize-ledger.ts';
import { areWinnersPublished } from './published.ts';
import { type AwardRow, teamSplits } from './tables.ts';

/** The team as it is now, from its owner on. */
export async function readSplit(
  db: Db,
  projectId: number,
): Promise<{ userId: string; parts: number }[]> {
  const rows = await db
    .select({ owner: projects.ownerId, teammate: projectTeammates.userId })
    .from(projects)
    .leftJoin(projectTeammates, eq(projectTeammates.projectId, projects.id))
    .where(eq(projects.id, projectId))
    .orderBy(projectTeammates.place);
  const team = [...new Set(rows.flatMap(({ owner, teammate }) => [owner, teammate ?? owner]))];
  const set = await db.select().from(teamSplits).where(eq(teamSplits.projectId, projectId));
  const parts = partsOf(team, set);
  return team.map((userId, at) => ({ userId, parts: parts[at] ?? 0 }));
}

/** Who would get what, if the award were published now. */
export async function planShares(
  db: Db,
  { amount, projectId, userId }: AwardRow,
): Promise<{ userId: string; amount: bigint }[]> {
  const alone = userId ? [{ userId, parts: 1 }] : [];
  const split = projectId ? await readSplit(db, projectId) : alone;
  const amounts = splitAmount(
    amount,
    split.map(({ parts }) => parts),
  );
  return split.map(({ userId }, at) => ({ userId, amount: amounts[at] ?? 0n }));
}

/** It is fixed at the publication, so nobody sets it knowing that the team has won. */
export function setSplit(
  { db, clock, wallClock }: Services,
  viewer: Viewer,
  projectId: number,
  { split }: InputOf<'POST /api/my-projects/{id}/split'>['body'],
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockPrizeLedger(tx);
    const { projectName } = await ownProject(tx, viewer, projectId);
    if (await areWinnersPublished(tx)) throw new ApiError(400, 'split_is_fixed');
    const before = await readSplit(tx, projectId);
    const team = before.map(({ userId }) => userId);
    const rows = split.map(({ user_id, parts }) => ({ projectId, userId: user_id, parts }));
    if (rows.length > 0) {
      if (!isDeepStrictEqual(rows.map(({ userId }) => userId).sort(), team.toSorted())) {
        throw refuseField('split', 'split_team_changed');
      }
      if (rows.every(({ parts }) => parts === 0)) throw refuseField('split', 'no_parts');
    }
    await tx.delete(teamSplits).where(eq(teamSplits.projectId, projectId));
    if (new Set(rows.map(({ parts }) => parts)).size > 1) await tx.insert(teamSplits).values(rows);
    if (isDeepStrictEqual(await readSplit(tx, projectId), before)) return;
    const news = {
      kind: 'split',
      cause: randomUUID(),
      about: String(projectId),
      actorId: viewer.id,
      at: clock.now(),
      values: { name: projectName },
    } as const;
    await tell(
      tx,
      team.map((userId) => ({ ...news, userId })),
      wallClock.now(),
    );
    await notifyUsers(tx, team);
  });
}

export async function eraseSplits(tx: Db, userId: string): Promise<void> {
  await tx.delete(teamSplits).where(eq(teamSplits.userId, userId));
}
