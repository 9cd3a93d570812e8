import { and, eq, not } from 'drizzle-orm';
import { said } from '#domain/language/t.ts';
import { moveBuilder } from '#server/building/builders/move-builder.ts';
import { builders } from '#server/building/builders/tables.ts';
import { moveProjects } from '#server/building/projects/move-projects.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { findGithubLink, moveGithubLink } from '#server/identity/connections/github-link.ts';
import {
  findPlaceRequest,
  type PlaceRequest,
  updatePlaceRequest,
} from '#server/identity/connections/place-requests.ts';
import { alertOwner } from '#server/identity/emails/alerts.ts';
import { reviseUser } from '#server/people/profiles/accounts.ts';
import type { UserRow } from '#server/people/profiles/find-user.ts';
import { holdIndexers } from '#server/platform/chain/checkpoints.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { moveAwards } from '#server/scoring/awards/shares.ts';
import { moveIndex } from '#server/scoring/build-index/read-afresh.ts';
import { moveClaims } from '#server/scoring/missions/move-claims.ts';
import { requirePerson } from './people.ts';
import { requireUnsettled } from './unsettled.ts';

/** Grants a request. Or else declines it, which moves the place back if it was granted. */
export async function decidePlace(
  tx: Db,
  services: Services,
  userId: string,
  moved: boolean,
): Promise<Deed[]> {
  // An indexer writes the same listings in the chain's order, which could deadlock with this.
  await holdIndexers(tx);
  const request = await findPlaceRequest(tx, userId);
  if (!request || request.state === 'proved') throw new ApiError(404, 'no_such_place_request');
  const state = moved ? 'moved' : 'declined';
  if (request.state === state) return [];
  if (!moved && request.state === 'asked') {
    await updatePlaceRequest(tx, userId, { state });
    const { username } = await requirePerson(tx, userId);
    return [
      { action: 'place.decline', target: `${request.login}, to @${username}`, subjectId: userId },
    ];
  }

  await requireUnsettled(tx);
  const [fromId, toId] = moved ? [request.fromId, userId] : [userId, request.fromId];
  // Raising the versions locks both accounts, which holds off a link, a claim and a deletion.
  for (const id of [fromId, toId]) await reviseUser(tx, id);
  const [from, to] = [await requirePerson(tx, fromId), await requirePerson(tx, toId)];
  const projectIds = await move(tx, services, request, from, to);
  await updatePlaceRequest(tx, userId, { state, projectIds });
  const target = `from @${from.username} to @${to.username}`;
  return [
    { action: 'place.take', target, subjectId: fromId },
    { action: 'place.give', target, subjectId: toId },
  ];
}

async function move(
  tx: Db,
  { clock, wallClock }: Services,
  { githubId, login, state, projectIds }: PlaceRequest,
  from: UserRow,
  to: UserRow,
): Promise<number[]> {
  const { username, address } = to;
  const barred = [from, to].find((user) => user.isBanned || user.isExcluded);
  if (barred) throw new ApiError(400, { code: 'place_barred', username: barred.username });
  if ((await findGithubLink(tx, from.id))?.githubId !== githubId) {
    throw new ApiError(400, { code: 'place_gone', username: from.username, login });
  }
  if (!address) throw new ApiError(400, { code: 'place_needs_wallet', username });
  const ownPlace = and(eq(builders.userId, to.id), not(builders.hasMoved));
  if ((await findGithubLink(tx, to.id)) || (await tx.$count(builders, ownPlace))) {
    throw new ApiError(400, { code: 'place_occupied', username });
  }

  await moveBuilder(tx, from, { id: to.id, address }, clock.now());
  await moveGithubLink(tx, from.id, to.id);
  await moveIndex(tx, from.id, to.id, clock.now());
  await moveClaims(tx, from.id, to.id);
  await moveAwards(tx, from.id, to.id);
  await orderPoolSync(tx, wallClock.now());
  const change = said(
    'The organiser moved the GitHub account {login}, with its projects, scores and prize credit, to @{username} from your account.',
    { login, username },
  );
  await alertOwner(tx, from.id, change, wallClock.now());
  return moveProjects(tx, from.id, to.id, state === 'moved' ? projectIds : undefined);
}
