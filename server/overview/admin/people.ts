import { and, eq, getTableColumns, inArray, not, or, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { builders } from '#server/building/builders/tables.ts';
import { updateBuilder } from '#server/building/builders/whitelist.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { isOrganiser } from '#server/contest/contests/organisers.ts';
import { comments } from '#server/feed/comments/tables.ts';
import { lockPosts, recountPosts } from '#server/feed/posts/recount-posts.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { reviseUser } from '#server/people/profiles/accounts.ts';
import type { UserRow } from '#server/people/profiles/find-user.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { type Order, type PageQuery, readPage } from '#server/platform/http/paging.ts';
import { orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { lockPrizeLedger } from '#server/scoring/results/prize-ledger.ts';
import { type BanParts, detachPart, exclude, imposeParts, liftParts } from './ban-parts.ts';
import { matchingPeople } from './search.ts';

const NEWEST: Order = { name: 'people', key: users.serial, tie: users.serial, descending: true };

export async function readPeople(
  db: Db,
  query: PageQuery & { search?: string; flagged?: boolean; id?: string },
): Promise<ReplyOf<'GET /api/admin/people'>> {
  const wanted = and(
    query.id ? eq(users.id, query.id) : undefined,
    await matchingPeople(db, query.search),
    query.flagged ? or(eq(users.isBanned, true), eq(users.isExcluded, true)) : undefined,
  );
  const person = {
    ...authorColumns,
    address: users.address,
    is_builder: sql<boolean>`${builders.hasLeft} is false`,
    is_organiser: isOrganiser,
    banned: users.isBanned,
    excluded: users.isExcluded,
  };
  const page = await readPage(query, NEWEST, {
    rows: ({ position, after, orderBy, limit, offset }) =>
      db
        .select({ ...person, position })
        .from(users)
        .leftJoin(builders, eq(builders.userId, users.id))
        .where(and(wanted, after))
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset),
    total: () => db.$count(users, wanted),
  });
  return { ...page, data: page.data.map(({ position, ...row }) => row) };
}

export async function requirePerson(
  tx: Db,
  id: string,
): Promise<UserRow & { isOrganiser: boolean }> {
  const [user] = await tx
    .select({ ...getTableColumns(users), isOrganiser })
    .from(users)
    .where(eq(users.id, id));
  if (!user) throw new ApiError(404, 'no_such_account');
  return user;
}

export async function setPersonBan(
  tx: Db,
  id: string,
  banned: boolean,
  wallNow: number,
  parts: BanParts = {},
): Promise<Deed> {
  await lockPrizeLedger(tx);
  const user = await requirePerson(tx, id);
  if (user.isBanned === banned) return null;
  if (banned && user.isOrganiser) {
    throw new ApiError(400, 'organiser_not_bannable');
  }
  await reviseUser(tx, id, { isBanned: banned });
  if (await updateBuilder(tx, id, { banned: banned || sql`${builders.hasLeft}` }))
    await orderPoolSync(tx, wallNow);
  await recountCommentedPosts(tx, id);
  if (!banned) {
    await liftParts(tx, id, wallNow);
    return { action: 'person.restore', target: `@${user.username}`, subjectId: id };
  }
  await imposeParts(tx, user, parts, wallNow);
  const target = [
    `@${user.username}`,
    parts.ban_projects === false && '(not their projects)',
    parts.exclude === false && '(no exclusion from prizes)',
  ];
  return { action: 'person.ban', target: target.filter(Boolean).join(' '), subjectId: id };
}

async function recountCommentedPosts(tx: Db, userId: string): Promise<void> {
  const commented = tx
    .select({ id: comments.postId })
    .from(comments)
    .where(and(eq(comments.userId, userId), not(comments.isDeleted)));
  await lockPosts(tx, inArray(posts.id, commented));
  await recountPosts(tx, inArray(posts.id, commented));
}

/** Credits stay in the ledger, so that this can be taken back. Once settled, it waits for an amendment. */
export async function setExclusion(tx: Db, id: string, excluded: boolean): Promise<Deed> {
  await lockPrizeLedger(tx);
  const user = await requirePerson(tx, id);
  await detachPart(tx, { exclusionOf: id });
  if (user.isExcluded === excluded) return null;
  await exclude(tx, id, excluded);
  const action = excluded ? 'person.exclude' : 'person.include';
  return { action, target: `@${user.username}`, subjectId: id };
}
