import { and, eq, gt } from 'drizzle-orm';
import type { StakeRow } from '#domain/api/types.ts';
import { type Address, POOL_KIND } from '#domain/points/staking.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import { readCards } from '#server/people/profiles/cards.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { type Page, type PageQuery, readPage } from '#server/platform/http/paging.ts';
import type { Services } from '#server/platform/services.ts';
import { positions } from './tables.ts';

/** Which end of a position is the wallet's, and which is listed. */
const SIDES = {
  devs: { kind: POOL_KIND.builder, mine: positions.account, theirs: positions.target },
  backers: { kind: POOL_KIND.builder, mine: positions.target, theirs: positions.account },
  project: { kind: POOL_KIND.project, mine: positions.target, theirs: positions.account },
};

export async function readStakeList(
  services: Services,
  list: keyof typeof SIDES,
  query: PageQuery,
  viewer: Viewer | undefined,
  wallet: Address | null = viewer?.address ?? null,
): Promise<Page<StakeRow>> {
  const { db } = services;
  const { kind, mine, theirs } = SIDES[list];
  const held = and(isWallet(mine, wallet), eq(positions.kind, kind), gt(positions.amount, 0n));
  const order = { name: list, key: positions.amount, tie: positions.id, descending: true };
  const page = await readPage(query, order, {
    rows: ({ position, after, orderBy, limit, offset }) =>
      db
        .select({ address: theirs, amount: positions.amount, userId: users.id, position })
        .from(positions)
        .leftJoin(users, eq(users.address, theirs))
        .where(and(held, after))
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset),
    total: () => db.$count(positions, held),
  });

  // A wallet can stake without ever signing in, and then has no card.
  const ids = page.data.flatMap(({ userId }) => userId ?? []);
  const cards = await readCards(services, ids, { viewer, asPools: list === 'devs' });
  const data = page.data.map(({ address, amount, userId }) => ({
    address,
    user_id: userId,
    staking_amount: String(amount),
    user_card: cards.get(userId ?? '') ?? null,
  }));
  return { ...page, data };
}
