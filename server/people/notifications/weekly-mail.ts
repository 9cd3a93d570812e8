import { setImmediate as letOthersIn } from 'node:timers/promises';
import { and, eq, inArray, isNotNull, lt } from 'drizzle-orm';
import { stopWeeklyMail } from '#domain/api/notifications.ts';
import { t } from '#domain/language/t.ts';
import { inWords } from '#domain/people/notifications.ts';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { HOUR, WEEK } from '#domain/time.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { brandLetter } from '#server/contest/branding/brand-letter.ts';
import { emails } from '#server/identity/emails/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { dropFailedJobs, enqueue } from '#server/platform/jobs/queue.ts';
import type { JobHandler } from '#server/platform/jobs/runner.ts';
import type { Services } from '#server/platform/services.ts';
import { describeEntries, readEntries } from './inbox.ts';
import { languageOf } from './language.ts';
import { isAddressOf } from './settings.ts';
import { notificationSettings as settings } from './tables.ts';

export const SUMMARY_JOB = 'weekly_mail';

/** Into Monday, so that the week's rank is in it. */
const DELAY = 12 * HOUR;
const LISTED = 20;
const ORDERED_AT_ONCE = 100;

/** Once a week for each person who asked for it. */
export async function orderSummaries(services: Services): Promise<void> {
  const { db, clock, wallClock, mail } = services;
  if (!mail) return;
  const mailedWeek = weekStartOf(clock.now() - DELAY);
  const isDue = lt(settings.mailedWeek, mailedWeek);
  const some = db
    .select({ id: settings.userId })
    .from(settings)
    .where(isDue)
    .limit(ORDERED_AT_ONCE);
  const ordered = await db.transaction(async (tx) => {
    const due = await tx
      .update(settings)
      .set({ mailedWeek })
      .where(and(isDue, inArray(settings.userId, some)))
      .returning({ userId: settings.userId });
    for (const person of due) await enqueue(tx, SUMMARY_JOB, person, wallClock.now());
    return due.length;
  });
  if (ordered === ORDERED_AT_ONCE) await letOthersIn().then(() => orderSummaries(services));
}

/** A week without news sends nothing. */
async function sendSummary({ db, clock, mail, origins }: Services, userId: string): Promise<void> {
  const [wanted] = await db
    .select({ to: emails.email, token: settings.mailToken })
    .from(settings)
    .innerJoin(emails, isAddressOf(userId))
    .where(and(eq(settings.userId, userId), isNotNull(settings.mailedWeek)));
  const news = (await readEntries(db, userId)).filter(({ at }) => at > clock.now() - WEEK);
  if (!wanted || news.length === 0) return;
  const [site] = origins;
  const listed = await describeEntries(db, news.slice(0, LISTED));
  const more = news.length - LISTED;
  const stop = `${site}${stopWeeklyMail.path}?token=${wanted.token}`;
  const letter = await brandLetter({ db, origins }, await languageOf(db, userId), (name) => ({
    to: wanted.to,
    subject: t('Your week on {name}', { name }),
    text: [
      ...listed.map(inWords).map(({ text, path }) => `${text}\n${site}${path}`),
      ...(more > 0
        ? [`${t('And {more, number} more', { more })}\n${site}${PAGE_PATHS.inbox}`]
        : []),
      `${t('Stop these summaries with one click:')}\n${stop}`,
    ].join('\n\n'),
    headers: {
      'List-Unsubscribe': `<${stop}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  }));
  await mail?.send(letter).catch((error) => {
    // The error's text may quote the address.
    throw new Error(`A mail was not sent (${Object(error).code})`);
  });
}

export const summaryJob = (services: Services): JobHandler => ({
  run: (payload) => sendSummary(services, (payload as { userId: string }).userId),
  giveUp: (tx) => dropFailedJobs(tx, SUMMARY_JOB),
});

export async function stopSummaries(db: Db, token: string): Promise<void> {
  const found = await db
    .update(settings)
    .set({ mailedWeek: null })
    .where(eq(settings.mailToken, token))
    .returning();
  if (found.length === 0) throw refuseField('token', 'unknown_unsubscribe_link', 404);
}
