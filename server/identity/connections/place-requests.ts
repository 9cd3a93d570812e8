import { and, eq, ne, or, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { ReplyOf } from '#domain/api/types.ts';
import { said } from '#domain/language/t.ts';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import { lockAccount } from '#server/people/profiles/accounts.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { alertOwner } from '../emails/alerts.ts';
import { placeRequests } from './tables.ts';

export type PlaceRequest = typeof placeRequests.$inferSelect;

/** Proving again leaves alone a request that waits, and a move that may yet be undone. */
export async function keepProof(
  tx: Db,
  proof: Pick<PlaceRequest, 'userId' | 'fromId' | 'githubId' | 'login' | 'provedAt'>,
): Promise<void> {
  const { userId, state, fromId } = placeRequests;
  const set = { ...proof, state: 'proved', note: '' } as const;
  const setWhere = and(ne(state, 'moved'), or(ne(state, 'asked'), ne(fromId, proof.fromId)));
  await tx.insert(placeRequests).values(set).onConflictDoUpdate({ target: userId, set, setWhere });
}

export async function findPlaceRequest(db: Db, userId: string): Promise<PlaceRequest | undefined> {
  return (await db.select().from(placeRequests).where(eq(placeRequests.userId, userId)))[0];
}

export async function updatePlaceRequest(
  tx: Db,
  userId: string,
  changes: Partial<PlaceRequest>,
): Promise<void> {
  await tx.update(placeRequests).set(changes).where(eq(placeRequests.userId, userId));
}

/** The old account is mailed at once, so that its owner can object. A refusal needs a new proof. */
export function askForPlace(
  { db, wallClock }: Services,
  userId: string,
  note: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    const { address, username } = await lockAccount(tx, userId);
    const request = await findPlaceRequest(tx, userId);
    if (!request || request.state === 'declined') throw new ApiError(403, 'needs_place_proof');
    if (request.state !== 'proved') return;
    if (!address) throw new ApiError(403, 'needs_wallet');
    await updatePlaceRequest(tx, userId, { state: 'asked', note });
    const change = said(
      '@{username} proved the GitHub account {login}, and asked the organiser for the place of your account.',
      { username, login: request.login },
    );
    await alertOwner(tx, request.fromId, change, wallClock.now());
  });
}

export async function readPlaceRequests(
  db: Db,
  where: SQL,
): Promise<ReplyOf<'GET /api/admin/place-requests'>['data']> {
  const old = alias(users, 'old');
  const { login, state, note, provedAt } = placeRequests;
  const from = { id: old.id, username: old.username, nickname: old.nickname, avatar: old.avatar };
  const rows = await db
    .select({ login, state, note, provedAt, wallet: old.address, from, to: authorColumns })
    .from(placeRequests)
    .innerJoin(users, eq(users.id, placeRequests.userId))
    .innerJoin(old, eq(old.id, placeRequests.fromId))
    .where(where)
    .orderBy(provedAt)
    .limit(MAX_PAGE_SIZE);
  return rows.map(({ provedAt: at, ...row }) => ({ ...row, proved_at: at.toISOString() }));
}
