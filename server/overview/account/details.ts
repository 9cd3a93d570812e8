import { and, eq } from 'drizzle-orm';
import type { EditBase } from '#domain/api/edit-base.ts';
import { type DetailKind, PRIVATE_DETAILS } from '#domain/people/account.ts';
import { holdAccount } from '#server/people/profiles/accounts.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';
import { privateDetails } from './tables.ts';

export async function readDetails(
  db: Db,
  userId: string,
  kind: DetailKind,
): Promise<Record<string, string>> {
  const own = and(eq(privateDetails.userId, userId), eq(privateDetails.kind, kind));
  const [row] = await db.select().from(privateDetails).where(own);
  const names = Object.keys(PRIVATE_DETAILS[kind]);
  return Object.fromEntries(names.map((name) => [name, row?.fields[name] ?? '']));
}

export function saveDetails(
  db: Db,
  { userId, kind, fields: edit }: { userId: string; kind: DetailKind; fields: { base?: EditBase } },
): Promise<void> {
  return db.transaction(async (tx) => {
    await holdAccount(tx, userId);
    await lockUntilCommit(tx, `details:${userId}`);
    const before = await readDetails(tx, userId, kind);
    const { base, ...changes } = edit;
    const fields = { ...before, ...changes };
    refuseClashes(edit, before, fields);
    await tx
      .insert(privateDetails)
      .values({ userId, kind, fields })
      .onConflictDoUpdate({
        target: [privateDetails.userId, privateDetails.kind],
        set: { fields },
      });
  });
}

export async function eraseDetails(tx: Db, userId: string): Promise<void> {
  await tx.delete(privateDetails).where(eq(privateDetails.userId, userId));
}
