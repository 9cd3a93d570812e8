import { and, eq } from 'drizzle-orm';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { emails, passwords } from './tables.ts';

interface Owner {
  userId: string;
  passwordHash: string | null;
}

/** The account that has verified this address. */
export async function findOwner(db: Db, email: string): Promise<Owner | undefined> {
  const [owner] = await db
    .select({ userId: emails.userId, passwordHash: passwords.hash })
    .from(emails)
    .leftJoin(passwords, eq(passwords.userId, emails.userId))
    .where(and(eq(emails.email, email), emails.isVerified));
  return owner;
}

/** Nobody else can verify the address until `tx` ends. */
export async function isFreeToVerify(tx: Db, email: string): Promise<boolean> {
  await lockUntilCommit(tx, `email:${email}`);
  return !(await findOwner(tx, email));
}
