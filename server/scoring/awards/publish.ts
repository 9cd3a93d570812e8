import { eq, inArray } from 'drizzle-orm';
import { mayAnnounceWinners } from '#domain/contest/schedule.ts';
import { plural } from '#domain/text/display.ts';
import { projects, projectTeammates } from '#server/building/projects/tables.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { readContestRow, scheduleOf } from '#server/contest/contests/contest-row.ts';
import { broadcast } from '#server/people/notifications/broadcast.ts';
import { type Note, tell } from '#server/people/notifications/tell.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { readCommentedProjects } from '../judging/team-comments.ts';
import { lockPrizeLedger } from '../results/prize-ledger.ts';
import { areWinnersPublished } from './published.ts';
import { digestOf, readAwardRows, readWinner, requireCompeting } from './read-awards.ts';
import { readShares } from './shares.ts';
import { planShares } from './split.ts';
import { type AwardRow, awardShares, publications } from './tables.ts';

/** Publishes exactly the winners that the organiser reviewed, or nothing. */
export async function publish(tx: Db, services: Services, digest: string): Promise<Deed> {
  const now = services.clock.now();
  await lockPrizeLedger(tx);
  if (await areWinnersPublished(tx)) return null;
  const schedule = scheduleOf(await readContestRow(tx));
  if (!mayAnnounceWinners(schedule, now)) {
    throw new ApiError(400, { code: 'winners_not_due', at: String(schedule.winners_at) });
  }
  const rows = await readAwardRows(tx);
  const given = rows.filter(({ kind }) => kind);
  if (given.length === 0) throw new ApiError(400, 'no_award_given');
  if (digestOf(rows) !== digest) throw refuseField('digest', 'winners_changed');

  await tx.insert(publications).values({ publishedAt: new Date(now) });
  for (const award of given) {
    const winner = await readWinner(tx, award);
    if (winner) requireCompeting(award.name, winner);
    await publishAward(tx, services, award);
  }
  const news = { kind: 'winners', cause: 'published', at: now } as const;
  await broadcast(tx, { audience: 'everyone', news }, services.wallClock.now());
  await tellReviewed(tx, services);
  return { action: 'winners.publish', target: plural(given.length, 'award') };
}

/** Fixes who gets what: later changes to a team do not bear on it. Take `lockPrizeLedger` first. */
export async function publishAward(
  tx: Db,
  { clock, wallClock }: Services,
  award: AwardRow,
): Promise<void> {
  const at = clock.now();
  const planned = await planShares(tx, award);
  await tx
    .insert(awardShares)
    .values(planned.map((share) => ({ ...share, awardId: award.id, publishedAt: new Date(at) })));
  const news = { cause: String(award.id), at, values: { award: award.name } };
  const shares = await readShares(tx, eq(awardShares.awardId, award.id));
  const notes = shares
    .filter(({ isOwed }) => isOwed)
    .map(({ user }): Note => ({ ...news, kind: 'awarded', userId: user.id }));
  await tell(tx, notes, wallClock.now());
}

async function tellReviewed(tx: Db, { clock, wallClock }: Services): Promise<void> {
  const { id, projectName, ownerId } = projects;
  const teams = await tx
    .select({ id, projectName, ownerId, teammate: projectTeammates.userId })
    .from(projects)
    .leftJoin(projectTeammates, eq(projectTeammates.projectId, id))
    .where(inArray(id, await readCommentedProjects(tx)));
  const notes = teams.flatMap((row) =>
    [row.ownerId, row.teammate ?? row.ownerId].map(
      (userId): Note => ({
        kind: 'reviewed',
        cause: String(row.id),
        at: clock.now(),
        values: { name: row.projectName },
        userId,
      }),
    ),
  );
  await tell(tx, notes, wallClock.now());
}
