import { eq, sql } from 'drizzle-orm';
import { tidyCode } from '#domain/people/invitation.ts';
import type { Refusal } from '#domain/refusals/refusal.ts';
import { sentenceOf } from '#domain/refusals/refusal.ts';
import type { Db } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { invitations } from './tables.ts';

export type InvitationRow = typeof invitations.$inferSelect;

const PROBLEMS = {
  active: null,
  revoked: 'invitation_revoked',
  used_up: 'invitation_used_up',
  expired: 'invitation_expired',
} as const;

export function statusOf(invitation: InvitationRow, now: number): keyof typeof PROBLEMS {
  const { isRevoked, uses, maxUses, expiresAt } = invitation;
  if (isRevoked) return 'revoked';
  if (uses >= maxUses) return 'used_up';
  return expiresAt && expiresAt.getTime() <= now ? 'expired' : 'active';
}

function problemOf(typed: string, found: InvitationRow | undefined, now: number): Refusal | null {
  if (found) return PROBLEMS[statusOf(found, now)];
  return tidyCode(typed) === '' ? 'invitation_required' : 'unknown_invitation';
}

function lookUp(db: Db, typed: string) {
  return db
    .select()
    .from(invitations)
    .where(eq(invitations.code, tidyCode(typed)));
}

/** A sentence on why the code admits nobody, or null. */
export async function problemWithCode(db: Db, typed: string, now: number): Promise<string | null> {
  const refusal = problemOf(typed, (await lookUp(db, typed))[0], now);
  return refusal && sentenceOf(refusal);
}

/** Uses of one code take turns on its row, so that they cannot pass its limit together. */
export async function spendCode(tx: Db, typed: string, now: number): Promise<void> {
  const [found] = await lookUp(tx, typed).for('no key update');
  const problem = problemOf(typed, found, now);
  if (problem) throw refuseField('code', problem, 403);
  await tx
    .update(invitations)
    .set({ uses: sql`${invitations.uses} + 1` })
    .where(eq(invitations.code, tidyCode(typed)));
}
