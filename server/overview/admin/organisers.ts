import { and, inArray, not } from 'drizzle-orm';
import { type Address, getAddress } from 'viem';
import type { ReplyOf } from '#domain/api/types.ts';
import { sameAddress } from '#domain/points/staking.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { readContestRow, updateContest } from '#server/contest/contests/contest-row.ts';
import { findWalletOwner } from '#server/people/profiles/accounts.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';

export async function readOrganisers(db: Db): Promise<ReplyOf<'GET /api/admin/organisers'>> {
  const { organisers } = await readContestRow(db);
  const accounts = await db
    .select({ address: users.address, user: authorColumns })
    .from(users)
    .where(and(inArray(users.address, organisers), not(users.isDeleted)));
  const data = organisers.map((address) => ({
    address,
    user: accounts.find((account) => sameAddress(account.address, address))?.user ?? null,
  }));
  return { data };
}

export async function setOrganiser(tx: Db, typed: Address, isOrganiser: boolean): Promise<Deed> {
  const address = getAddress(typed);
  const { data: present } = await readOrganisers(tx);
  const others = present.filter((organiser) => !sameAddress(organiser.address, address));
  const wasOrganiser = others.length < present.length;
  if (isOrganiser === wasOrganiser) return null;
  const owner = await findWalletOwner(tx, address);
  if (isOrganiser && owner?.isBanned) throw refuseField('address', 'organiser_is_banned');
  // A wallet that has never signed in may be mistyped, or lost.
  if (!isOrganiser && !others.some(({ user }) => user)) throw new ApiError(400, 'last_organiser');
  const kept = others.map((organiser) => organiser.address);
  await updateContest(tx, { organisers: isOrganiser ? [...kept, address] : kept });
  return {
    action: isOrganiser ? 'organiser.add' : 'organiser.remove',
    target: owner ? `@${owner.username} (${address})` : address,
  };
}
