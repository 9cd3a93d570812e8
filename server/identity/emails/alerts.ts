import { and, eq } from 'drizzle-orm';
import { brandLetter } from '#server/contest/branding/brand-letter.ts';
import { languageOf } from '#server/people/notifications/language.ts';
import type { Db } from '#server/platform/db/database.ts';
import { dropFailedJobs, enqueue } from '#server/platform/jobs/queue.ts';
import type { JobHandler } from '#server/platform/jobs/runner.ts';
import type { Services } from '#server/platform/services.ts';
import { writeAlert } from './letters.ts';
import { emails } from './tables.ts';

export const ALERT_JOB = 'account_alert';

interface Alert {
  to: string;
  /** Whose language it is in. */
  userId: string;
  /** A sentence from `said`. */
  change: string;
}

export function alertAddress(tx: Db, alert: Alert, wallNow: number): Promise<void> {
  return enqueue(tx, ALERT_JOB, alert, wallNow);
}

/** Call it in the transaction that adds or removes a way in. It mails the primary address, if any. */
export async function alertOwner(
  tx: Db,
  userId: string,
  change: string,
  wallNow: number,
): Promise<void> {
  const [primary] = await tx
    .select()
    .from(emails)
    .where(and(eq(emails.userId, userId), emails.isPrimary));
  if (primary) await alertAddress(tx, { to: primary.email, userId, change }, wallNow);
}

export function alertJob(services: Services): JobHandler {
  return {
    async run(payload) {
      const { to, userId, change } = payload as Alert;
      const [site = ''] = services.origins;
      const letter = await brandLetter(services, await languageOf(services.db, userId), (name) => ({
        to,
        ...writeAlert(change, name, site),
      }));
      try {
        await services.mail?.send(letter);
      } catch (error) {
        // The error's text may quote the address.
        throw new Error(`A mail was not sent (${Object(error).code})`);
      }
    },
    // A failed job would keep the address for ever, also after its account is deleted.
    async giveUp(tx) {
      await dropFailedJobs(tx, ALERT_JOB);
    },
  };
}
