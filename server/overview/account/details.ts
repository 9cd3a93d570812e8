import { and, eq, sql } from 'drizzle-orm';
import { type DetailKind, PRIVATE_DETAILS } from '#domain/people/account.ts';
import type { Db } from '#server/platform/db/database.ts';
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

export async function saveDetails(db: Db, row: typeof privateDetails.$inferInsert): Promise<void> {
  await db
    .insert(privateDetails)
    .values(row)
    .onConflictDoUpdate({
      target: [privateDetails.userId, privateDetails.kind],
      set: { fields: sql`${privateDetails.fields} || excluded.fields` },
    });
}

export async function eraseDetails(tx: Db, userId: string): Promise<void> {
  await tx.delete(privateDetails).where(eq(privateDetails.userId, userId));
}
