import { countDistinct, eq } from 'drizzle-orm';
import type { InputOf, ReplyOf } from '#domain/api/types.ts';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { formatExactAmount, plural } from '#domain/text/display.ts';
import { builders } from '#server/building/builders/tables.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { matchingSearch } from '#server/platform/db/search.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { type PageQuery, pageOfList } from '#server/platform/http/paging.ts';
import { faucetDraws } from '#server/points/faucet/tables.ts';
import { costOfMissions } from '#server/scoring/missions/cost.ts';
import {
  addPayments,
  describePayment,
  type Payee,
  readPayees,
  removePayment,
  total,
} from '#server/scoring/results/payments.ts';
import {
  lockPrizeLedger,
  payoutsOf,
  readPrizeLedger,
} from '#server/scoring/results/prize-ledger.ts';
import { readSettledAt, readSettledPayouts } from '#server/scoring/results/settlement.ts';

/** As settled, or else as they would be now. */
async function currentPayees(db: Db): Promise<Payee[]> {
  if (await readSettledAt(db)) return readPayees(db, await readSettledPayouts(db));
  const contest = await readContestRow(db);
  const { prize_currency } = readPageTexts(contest);
  return readPayees(db, payoutsOf(await readPrizeLedger(db, contest), prize_currency));
}

export async function readPrizeTotals(db: Db): Promise<ReplyOf<'GET /api/admin/prizes'>> {
  const contest = await readContestRow(db);
  const { drawn } = onlyRow(
    await db.select({ drawn: countDistinct(faucetDraws.userId) }).from(faucetDraws),
  );
  // More may have come than the settings expect.
  const expectedBuilders = Math.max(contest.expectedBuilders, await db.$count(builders));
  const scouts = contest.expectedPeople - contest.expectedBuilders;
  const expectedPeople = Math.max(expectedBuilders + scouts, drawn);
  const payees = await currentPayees(db);
  const sum = (of: (payee: Payee) => bigint): string => String(total(payees.map(of)));
  return {
    cost: costOfMissions({ ...contest, expectedBuilders, expectedPeople }, readPageTexts(contest)),
    owed: sum(({ owed }) => owed),
    paid: sum(({ paid }) => paid),
    due: sum(({ due }) => due),
    payable: sum(({ due, address }) => (address ? due : 0n)),
    is_settled: !!(await readSettledAt(db)),
  };
}

export async function listPayees(
  db: Db,
  query: PageQuery & { search?: string; flagged?: boolean },
): Promise<ReplyOf<'GET /api/admin/payments'>> {
  const matching = matchingSearch(users.searchText, users.address, query.search);
  const found = matching && (await db.select({ id: users.id }).from(users).where(matching));
  const ids = found && new Set(found.map(({ id }) => id));
  const wanted = (await currentPayees(db)).filter(
    ({ userId, due }) => (!ids || ids.has(userId)) && (!query.flagged || due > 0n),
  );
  const page = pageOfList(query, 'payments', wanted);
  const data = page.data.map(({ userId, username, status, address, ...sums }) => ({
    user_id: userId,
    username,
    status,
    address,
    owed: String(sums.owed),
    due: String(sums.due),
    overpaid: String(sums.overpaid),
    payments: sums.payments.map(describePayment),
  }));
  return { ...page, data };
}

async function inWords(tx: Db, amount: bigint, payee: string, reference: string): Promise<string> {
  const { prize_currency } = readPageTexts(await readContestRow(tx));
  return `${formatExactAmount(amount)} ${prize_currency} to ${payee} (${reference})`;
}

/** It names the amount, so that it cannot mark what an amendment or a late address has added since. */
export async function markPaid(
  tx: Db,
  { user_id, amount, reference }: InputOf<'POST /api/admin/payments'>['body'],
  now: number,
): Promise<Deed> {
  await lockPrizeLedger(tx);
  if (!(await readSettledAt(tx))) throw new ApiError(400, 'results_not_settled');
  const paid = (await currentPayees(tx)).filter(
    ({ userId, address, due }) => due > 0n && (user_id ? userId === user_id : address),
  );
  const [first] = paid;
  if (!first) return null;
  const sum = total(paid.map(({ due }) => due));
  if (sum !== BigInt(amount)) throw refuseField('amount', 'results_changed');
  await addPayments(tx, paid, reference, now);
  const payee = user_id ? `@${first.username}` : plural(paid.length, 'payee');
  return {
    action: 'payment.mark',
    target: await inWords(tx, sum, payee, reference),
    subjectId: user_id,
  };
}

export async function unmarkPaid(tx: Db, id: number): Promise<Deed> {
  await lockPrizeLedger(tx);
  const payment = await removePayment(tx, id);
  if (!payment) return null;
  const { userId, amount, reference } = payment;
  const { username } = onlyRow(await tx.select().from(users).where(eq(users.id, userId)));
  const target = await inWords(tx, amount, `@${username}`, reference);
  return { action: 'payment.unmark', target, subjectId: userId };
}
