import { and, desc, eq, gt, isNotNull, or } from 'drizzle-orm';
import type { InputOf, ReplyOf } from '#domain/api/types.ts';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { formatCount } from '#domain/text/display.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { matchingSearch } from '#server/platform/db/search.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { type PageQuery, pageOfList } from '#server/platform/http/paging.ts';
import { missionClaims as claims } from '#server/scoring/missions/tables.ts';
import { addGrant, setVoidReason } from '#server/scoring/results/credits.ts';
import { lockPrizeLedger } from '#server/scoring/results/prize-ledger.ts';

export async function listCredits(
  db: Db,
  query: PageQuery & { search?: string; flagged?: boolean },
): Promise<ReplyOf<'GET /api/admin/credits'>> {
  const rows = await db
    .select({ user: authorColumns, claim: claims })
    .from(claims)
    .innerJoin(users, eq(users.id, claims.userId))
    .where(
      and(
        or(gt(claims.prizeCredited, 0), claims.isHeld),
        matchingSearch(users.searchText, users.address, query.search),
        query.flagged ? or(eq(claims.name, 'grant'), isNotNull(claims.voidReason)) : undefined,
      ),
    )
    .orderBy(desc(claims.claimedAt), claims.userId, claims.missionId);
  const page = pageOfList(query, 'credits', rows);
  const data = page.data.map(({ user, claim }) => ({
    user,
    credit: claim.missionId,
    amount: claim.isHeld ? claim.prize : claim.prizeCredited,
    is_granted: claim.name === 'grant',
    voided: claim.voidReason !== null,
    note: claim.voidReason ?? claim.prizeNote,
    at: claim.claimedAt.toISOString(),
  }));
  return { ...page, data };
}

async function inWords(tx: Db, amount: number, username: string): Promise<string> {
  const { prize_currency } = readPageTexts(await readContestRow(tx));
  return `${formatCount(amount)} ${prize_currency} for @${username}`;
}

export async function grantCredit(
  tx: Db,
  userId: string,
  grant: InputOf<'POST /api/admin/people/{id}/credits'>['body'],
  now: number,
): Promise<Deed> {
  await lockPrizeLedger(tx);
  const [user] = await tx.select().from(users).where(eq(users.id, userId));
  if (!user || user.isDeleted) throw new ApiError(404, 'no_such_account');
  await addGrant(tx, { ...grant, userId }, now);
  const target = await inWords(tx, grant.amount, user.username);
  return { action: 'credit.grant', target, subjectId: userId };
}

export async function voidCredit(
  tx: Db,
  userId: string,
  { credit, voided, reason }: InputOf<'POST /api/admin/people/{id}/credits/voiding'>['body'],
): Promise<Deed> {
  await lockPrizeLedger(tx);
  const [found] = await tx
    .select({ claim: claims, username: users.username })
    .from(claims)
    .innerJoin(users, eq(users.id, claims.userId))
    .where(and(eq(claims.userId, userId), eq(claims.missionId, credit)));
  if (!found) throw refuseField('credit', 'no_such_credit', 404);
  const { claim, username } = found;
  if ((claim.voidReason !== null) === voided) return null;
  await setVoidReason(tx, claim, voided ? reason : null);
  const amount = await inWords(tx, claim.isHeld ? claim.prize : claim.prizeCredited, username);
  const target = `${amount} (${claim.name === 'grant' ? 'a grant' : credit.replaceAll('_', ' ')})`;
  return { action: voided ? 'credit.void' : 'credit.restore', target, subjectId: userId };
}
