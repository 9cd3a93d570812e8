import { eq, getTableColumns } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { PrizePayout } from './prize-ledger.ts';
import { BATCH } from './settlement.ts';
import { shownStatus } from './status.ts';
import { prizePayments } from './tables.ts';

type Payment = typeof prizePayments.$inferSelect;

export interface Payee extends Pick<PrizePayout, 'userId' | 'username' | 'status' | 'address'> {
  owed: bigint;
  paid: bigint;
  due: bigint;
  /** An amendment made the share smaller than what was paid. */
  overpaid: bigint;
  payments: Payment[];
}

export const total = (amounts: bigint[]): bigint => amounts.reduce((sum, one) => sum + one, 0n);

/** Whoever is owed a share or was paid one, the largest share first. */
export async function readPayees(db: Db, payouts: PrizePayout[]): Promise<Payee[]> {
  const marks = await db
    .select({ ...getTableColumns(prizePayments), username: users.username, status: shownStatus })
    .from(prizePayments)
    .innerJoin(users, eq(users.id, prizePayments.userId))
    .orderBy(prizePayments.id);
  const people = new Map(payouts.map((row) => [row.userId, { ...row, payments: [] as Payment[] }]));
  for (const mark of marks) {
    const unowed = { ...mark, amount: 0n, currency: '', address: null, givenLateAt: null };
    const person = people.get(mark.userId) ?? { ...unowed, payments: [] };
    people.set(mark.userId, { ...person, payments: [...person.payments, mark] });
  }
  return [...people.values()]
    .map(({ userId, username, status, address, amount: owed, payments }) => {
      const paid = total(payments.map(({ amount }) => amount));
      const [due, overpaid] = owed > paid ? [owed - paid, 0n] : [0n, paid - owed];
      return { userId, username, status, address, owed, paid, due, overpaid, payments };
    })
    .sort((a, b) => Number(b.owed - a.owed) || (a.username < b.username ? -1 : 1));
}

export function readPayments(db: Db, userId: string): Promise<Payment[]> {
  return db
    .select()
    .from(prizePayments)
    .where(eq(prizePayments.userId, userId))
    .orderBy(prizePayments.id);
}

export function describePayment({
  id,
  amount,
  reference,
  paidAt,
}: Payment): ReplyOf<'GET /api/missions/payout-address'>['payments'][number] {
  return { id, amount: String(amount), reference, paid_at: paidAt.toISOString() };
}

/** Records what is due to each as paid. Take `lockPrizeLedger` first. */
export async function addPayments(
  tx: Db,
  payees: Payee[],
  reference: string,
  now: number,
): Promise<void> {
  const rows = payees.map(({ userId, due }) => ({
    userId,
    amount: due,
    reference,
    paidAt: new Date(now),
  }));
  for (let at = 0; at < rows.length; at += BATCH) {
    await tx.insert(prizePayments).values(rows.slice(at, at + BATCH));
  }
}

export async function removePayment(tx: Db, id: number): Promise<Payment | undefined> {
  const [payment] = await tx.delete(prizePayments).where(eq(prizePayments.id, id)).returning();
  return payment;
}
