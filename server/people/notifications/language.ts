import { eq } from 'drizzle-orm';
import type { Language } from '#domain/language/languages.ts';
import { pickLanguage } from '#domain/language/languages.ts';
import { readLanguages } from '#server/contest/languages/settings.ts';
import type { Db } from '#server/platform/db/database.ts';
import { notificationSettings } from './tables.ts';

const NOBODY = '00000000-0000-0000-0000-000000000000';

export async function readOwnLanguage(
  db: Db,
  userId: string,
): Promise<{ language: Language | null; is_language_chosen: boolean }> {
  const [own] = await db
    .select()
    .from(notificationSettings)
    .where(eq(notificationSettings.userId, userId));
  return {
    language: own?.language ?? own?.browserLanguage ?? null,
    is_language_chosen: !!own?.language,
  };
}

/** Of a person's mail and pushes. `asked` is what a request of theirs wants, which only their choice outranks. */
export async function languageOf(
  db: Db,
  userId: string | undefined,
  asked: string[] = [],
): Promise<Language> {
  // It asks even for nobody, so that the time taken does not tell who has an account.
  const { language, is_language_chosen } = await readOwnLanguage(db, userId ?? NOBODY);
  return pickLanguage(
    await readLanguages(db),
    is_language_chosen ? [language, ...asked] : [...asked, language],
  );
}
