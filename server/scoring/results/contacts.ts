import { and, eq, inArray, or, sql } from 'drizzle-orm';
import { builders } from '#server/building/builders/tables.ts';
import { emails } from '#server/identity/emails/tables.ts';
import { privateDetails } from '#server/overview/account/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { missionClaims } from '../missions/tables.ts';

export type Contact = Record<string, string | null | undefined>;

/** How to reach whoever may win a prize: the builders, and those who have claimed a mission. */
export async function readContacts(db: Db): Promise<Contact[]> {
  const mayWin = or(
    inArray(users.id, db.select({ id: builders.userId }).from(builders)),
    inArray(users.id, db.select({ id: missionClaims.userId }).from(missionClaims)),
  );
  const rows = await db
    .select({ username: users.username, email: emails.email, fields: privateDetails.fields })
    .from(users)
    .leftJoin(emails, and(eq(emails.userId, users.id), emails.isPrimary))
    .leftJoin(privateDetails, eq(privateDetails.userId, users.id))
    .where(mayWin)
    .orderBy(sql`${users.username} collate "C"`);
  const contacts = new Map<string, Contact>();
  for (const { username, email, fields } of rows) {
    if (!email && !fields) continue;
    contacts.set(username, { ...contacts.get(username), ...fields, username, email });
  }
  return [...contacts.values()];
}
