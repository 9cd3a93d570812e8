import { and, eq, inArray, or, sql } from 'drizzle-orm';
import { builders } from '#server/building/builders/tables.ts';
import { emails } from '#server/identity/emails/tables.ts';
import { privateDetails } from '#server/overview/account/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { awardShares } from '../awards/tables.ts';
import { missionClaims } from '../missions/tables.ts';
import { shownStatus } from './status.ts';

export type Contact = Record<string, string | null | undefined>;

/** Whoever may win a prize, with any way to reach them: the builders, and those who have credit or an award. */
export async function readContacts(db: Db): Promise<Contact[]> {
  const mayWin = or(
    inArray(users.id, db.select({ id: builders.userId }).from(builders)),
    inArray(users.id, db.select({ id: missionClaims.userId }).from(missionClaims)),
    inArray(users.id, db.select({ id: awardShares.userId }).from(awardShares)),
  );
  const rows = await db
    .select({
      username: users.username,
      email: emails.email,
      fields: privateDetails.fields,
      status: shownStatus,
    })
    .from(users)
    .leftJoin(emails, and(eq(emails.userId, users.id), emails.isPrimary))
    .leftJoin(privateDetails, eq(privateDetails.userId, users.id))
    .where(mayWin)
    .orderBy(sql`${users.username} collate "C"`);
  const contacts = new Map<string, Contact>();
  for (const { fields, ...row } of rows) {
    contacts.set(row.username, { ...contacts.get(row.username), ...fields, ...row });
  }
  return [...contacts.values()];
}

export async function hasContact(db: Db, userId: string): Promise<boolean> {
  const own = and(eq(privateDetails.userId, userId), eq(privateDetails.kind, 'contacts'));
  const [given] = await db.select().from(privateDetails).where(own);
  if (Object.values(given?.fields ?? {}).some(Boolean)) return true;
  return (await db.$count(emails, and(eq(emails.userId, userId), emails.isPrimary))) > 0;
}
