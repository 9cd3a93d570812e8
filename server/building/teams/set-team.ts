import { and, eq } from 'drizzle-orm';
import { tell } from '#server/people/notifications/tell.ts';
import { findNamed } from '#server/people/profiles/find-user.ts';
import { type Db, notifyUsers } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { type ProjectRow, projectTeammates, teamInvitations } from '../projects/tables.ts';
import { filledIn, requireChangeable } from '../projects/write-links.ts';
import { dropTeammate } from './membership.ts';
import { endInvitations, invitationNote, tellOfTeam } from './tell-team.ts';

/**
 * Invites those in the list who are new, and takes off whoever is not in it. `inTx.db` has locked
 * the project. Anyone who may edit it may send the list unchanged.
 */
export async function setTeam(
  inTx: Services,
  project: ProjectRow,
  typed: string[],
  viewer: Viewer,
): Promise<void> {
  const { db: tx, clock, wallClock } = inTx;
  const projectId = project.id;
  const wanted = (await findTyped(tx, typed)).filter((id) => id !== project.ownerId);
  const listed: string[] = [];
  for (const table of [projectTeammates, teamInvitations]) {
    const own = eq(table.projectId, projectId);
    for (const { userId } of await tx.select().from(table).where(own)) {
      listed.push(userId);
      const place = wanted.indexOf(userId);
      if (place < 0 || viewer.id !== project.ownerId) continue;
      await tx
        .update(table)
        .set({ place })
        .where(and(own, eq(table.userId, userId)));
    }
  }
  const added = wanted.filter((id) => !listed.includes(id));
  const gone = listed.filter((id) => !wanted.includes(id));
  if (added.length + gone.length === 0) return;
  if (viewer.id !== project.ownerId) throw refuseField('teammates', 'team_is_owners', 403);
  await requireChangeable(tx, project, 'teammates', clock.now());

  await endInvitations(tx, projectId, gone);
  for (const userId of gone) {
    if (!(await dropTeammate(tx, project, userId))) continue;
    await tellOfTeam(inTx, project, { event: 'removed', userId, actorId: viewer.id });
  }
  for (const userId of added) {
    await tx.insert(teamInvitations).values({ projectId, userId, place: wanted.indexOf(userId) });
    await tell(tx, [invitationNote(project, userId, clock.now())], wallClock.now());
  }
  await notifyUsers(tx, [...added, ...gone]);
}

/** Resolves to their ids, in order and once each. */
async function findTyped(db: Db, typed: string[]): Promise<string[]> {
  const names = [...new Set(filledIn(typed).map(parseUsername))];
  const found = await findNamed(db, names);
  const unknown = names.filter((name) => !found.some(({ username }) => username === name));
  if (unknown.length > 0) {
    throw refuseField('teammates', { code: 'unknown_teammates', usernames: unknown });
  }
  return [...new Set(found.map(({ id }) => id))];
}

/** From `name`, `@Name` or a link to the profile. */
function parseUsername(typed: string): string {
  const text = typed.normalize('NFKC');
  const name = /(?:^|\/)u\/([^/?#\s>]+)/i.exec(text)?.[1] ?? text;
  return name.replace(/^(@|%40)\s*/, '').toLowerCase();
}
