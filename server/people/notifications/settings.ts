import { and, eq, sql } from 'drizzle-orm';
import type { InputOf, ReplyOf } from '#domain/api/types.ts';
import { DAILY_PUSHES, deliveryOf, KIND_NAMES } from '#domain/people/notifications.ts';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { emails } from '#server/identity/emails/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { readPushKeys } from '#server/platform/push/keys.ts';
import type { Services } from '#server/platform/services.ts';
import { holdAccount } from '../profiles/accounts.ts';
import { notificationSettings as settings } from './tables.ts';

type Settings = ReplyOf<'GET /api/notifications/settings'>;

export async function readChosen(
  db: Db,
  userId: string,
): Promise<Pick<typeof settings.$inferSelect, 'choices' | 'dailyPushes' | 'mailedWeek'>> {
  const [row] = await db.select().from(settings).where(eq(settings.userId, userId));
  return row ?? { choices: {}, dailyPushes: DAILY_PUSHES.usual, mailedWeek: null };
}

export const isAddressOf = (userId: string) =>
  and(eq(emails.userId, userId), emails.isPrimary, emails.isVerified);

async function mailState({ db, mail }: Services, userId: string): Promise<Settings['mail']> {
  if (!mail) return 'unavailable';
  return (await db.$count(emails, isAddressOf(userId))) > 0 ? 'ready' : 'no_address';
}

export async function readSettings(services: Services, userId: string): Promise<Settings> {
  const { choices, dailyPushes, mailedWeek } = await readChosen(services.db, userId);
  const kinds = KIND_NAMES.map((kind) => [kind, deliveryOf(kind, choices)]);
  return {
    kinds: Object.fromEntries(kinds),
    daily_pushes: dailyPushes,
    weekly_mail: mailedWeek !== null,
    mail: await mailState(services, userId),
    push_key: (await readPushKeys(services.db)).publicKey,
  };
}

export async function changeSettings(
  services: Services,
  userId: string,
  {
    kinds = {},
    daily_pushes,
    weekly_mail,
    language,
    browser_language,
  }: InputOf<'PATCH /api/notifications/settings'>['body'],
): Promise<Settings> {
  if (weekly_mail && (await mailState(services, userId)) !== 'ready') {
    throw new ApiError(403, 'no_weekly_mail');
  }
  const thisWeek = sql`coalesce(${settings.mailedWeek}, ${weekStartOf(services.clock.now())})`;
  await services.db.transaction(async (tx) => {
    await holdAccount(tx, userId);
    await tx.insert(settings).values({ userId }).onConflictDoNothing();
    await tx
      .update(settings)
      .set({
        choices: sql`${settings.choices} || ${JSON.stringify(kinds)}::text::jsonb`,
        dailyPushes: daily_pushes,
        language,
        browserLanguage: browser_language,
        ...(weekly_mail !== undefined && { mailedWeek: weekly_mail ? thisWeek : null }),
      })
      .where(eq(settings.userId, userId));
  });
  return readSettings(services, userId);
}
