import { eq } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import {
  gistChallenges,
  githubAccounts,
  oauthAttempts,
  placeRequests,
  solanaAccounts,
} from './connections/tables.ts';
import { emails, passwords } from './emails/tables.ts';
import { logins } from './passport/tables.ts';

/** This area's rows that go with their account. */
export const IDENTITY_ROWS = [
  logins.userId,
  emails.userId,
  passwords.userId,
  githubAccounts.userId,
  oauthAttempts.userId,
  gistChallenges.userId,
  placeRequests.userId,
  placeRequests.fromId,
  solanaAccounts.userId,
];

export async function eraseIdentityRows(tx: Db, userId: string): Promise<void> {
  for (const column of IDENTITY_ROWS) await tx.delete(column.table).where(eq(column, userId));
}
