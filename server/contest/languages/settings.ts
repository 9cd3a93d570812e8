import { eq, inArray, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { editLanguage } from '#domain/api/languages.ts';
import type { ReplyOf } from '#domain/api/types.ts';
import type { Language } from '#domain/language/languages.ts';
import { LANGUAGE_CODES } from '#domain/language/languages.ts';
import { readNames } from '#domain/language/named.ts';
import { editableOf, LONG_TEXT_KEYS } from '#domain/language/own-texts.ts';
import type { Db } from '#server/platform/db/database.ts';
import { lockUntilCommit } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';
import type { Deed } from '../audit/audit.ts';
import { languageSettings } from './tables.ts';

type Languages = ReplyOf<'GET /api/languages'>;

/** The pages' texts are long, so only `isWhole` reads them. */
export async function readLanguages(db: Db, { isWhole = false } = {}): Promise<Languages> {
  const { code, state, texts } = languageSettings;
  const leftOut = sql.param(isWhole ? [] : LONG_TEXT_KEYS);
  const rows = await db
    .select({ code, state, texts: sql<Record<string, string>>`${texts} - ${leftOut}::text[]` })
    .from(languageSettings)
    .where(inArray(code, LANGUAGE_CODES));
  return {
    default: rows.find((row) => row.state === 'default')?.code ?? 'en',
    offered: LANGUAGE_CODES.filter(
      (one) => rows.find((row) => row.code === one)?.state !== 'hidden',
    ),
    texts: Object.fromEntries(rows.map((row) => [row.code, row.texts])),
  };
}

export async function changeLanguage(
  tx: Db,
  code: Language,
  edit: z.output<typeof editLanguage.body>,
): Promise<Deed> {
  await lockUntilCommit(tx, 'languages');
  const { base: _, state: asked, ...given } = edit;
  const before = editableOf(await readLanguages(tx, { isWhole: true }), code);
  const after = { ...before, ...given, state: asked ?? before.state };
  refuseClashes(edit, before, after);
  const { state, ...texts } = after as Record<string, string> & typeof before;
  if (before.state === 'default' && state !== 'default')
    throw refuseField('state', 'default_language_stays');
  const line = texts.names?.split('\n').find((one) => one.trim() && readNames(one).size === 0);
  if (line) throw refuseField('names', { code: 'bad_name_line', line });

  const changed = Object.keys(after).filter((key) => Object(before)[key] !== Object(after)[key]);
  if (changed.length === 0) return null;
  if (state === 'default') {
    await tx
      .update(languageSettings)
      .set({ state: 'offered' })
      .where(eq(languageSettings.state, 'default'));
  }
  const set = {
    state,
    texts: Object.fromEntries(Object.entries(texts).filter(([, text]) => text)),
  };
  await tx
    .insert(languageSettings)
    .values({ code, ...set })
    .onConflictDoUpdate({ target: languageSettings.code, set });
  return { action: 'language.edit', target: `${code}: ${changed.join(', ')}` };
}
