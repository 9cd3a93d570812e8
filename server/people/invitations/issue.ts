import { and, eq } from 'drizzle-orm';
import type { InputOf, ReplyOf } from '#domain/api/types.ts';
import { formatCode } from '#domain/people/invitation.ts';
import { DAY } from '#domain/time.ts';
import { audited, type Deed } from '#server/contest/audit/audit.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { type Page, type PageQuery, readPage } from '#server/platform/http/paging.ts';
import type { Repeat } from '#server/platform/http/repeat.ts';
import { randomCode } from '#server/platform/random-code.ts';
import type { Services } from '#server/platform/services.ts';
import { type InvitationRow, statusOf } from './codes.ts';
import { invitations } from './tables.ts';

type Invitation = ReplyOf<'POST /api/admin/invitations'>;

const NEWEST = { name: 'invitations', key: invitations.id, tie: invitations.id, descending: true };

function toInvitation(row: InvitationRow, now: number): Invitation {
  const { id, code, note, uses, maxUses: max_uses, expiresAt } = row;
  const expires_at = expiresAt?.toISOString() ?? null;
  return {
    id,
    code: formatCode(code),
    note,
    uses,
    max_uses,
    expires_at,
    status: statusOf(row, now),
  };
}

/** Enough of a code for the audit log, and too little to join with. */
function nameOf({ code, note }: Pick<InvitationRow, 'code' | 'note'>): string {
  return `${code.slice(0, 4)}…${note && ` (${note})`}`;
}

export async function listInvitations(
  db: Db,
  query: PageQuery,
  now: number,
): Promise<Page<Invitation>> {
  const page = await readPage(query, NEWEST, {
    rows: ({ position, after, orderBy, limit, offset }) =>
      db
        .select({ row: invitations, position })
        .from(invitations)
        .where(after)
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset),
    total: () => db.$count(invitations),
  });
  return { ...page, data: page.data.map(({ row }) => toInvitation(row, now)) };
}

export async function issue(
  services: Services,
  call: InputOf<'POST /api/admin/invitations'> & { viewer: Viewer; repeat?: Repeat },
): Promise<Invitation> {
  const { note = '', max_uses: maxUses = 1, valid_days: days } = call.body;
  const now = services.clock.now();
  const code = randomCode();
  const repeatKey = call.repeat?.key;
  await audited(services, call, async (tx) => {
    const expiresAt = days ? new Date(now + days * DAY) : null;
    await tx.insert(invitations).values({ code, note, maxUses, expiresAt, repeatKey });
    return { action: 'invitation.issue', target: nameOf({ code, note }) };
  });
  const issued = repeatKey ? eq(invitations.repeatKey, repeatKey) : eq(invitations.code, code);
  const rows = await services.db.select().from(invitations).where(issued);
  return toInvitation(onlyRow(rows), now);
}

export async function revoke(tx: Db, id: number): Promise<Deed> {
  const [revoked] = await tx
    .update(invitations)
    .set({ isRevoked: true })
    .where(and(eq(invitations.id, id), eq(invitations.isRevoked, false)))
    .returning();
  return revoked ? { action: 'invitation.revoke', target: nameOf(revoked) } : null;
}
