import { z } from 'zod';
import { MAX_INFO_PAGE } from '../contest/brand.ts';
import { MAX_PAGE_TEXT } from '../contest/console.ts';
import { LANGUAGE_CODES } from '../language/languages.ts';
import { LONG_TEXT_KEYS, SHORT_TEXT_KEYS } from '../language/own-texts.ts';
import { editBase } from './edit-base.ts';
import { endpoint } from './endpoint.ts';
import { done, prose } from './fields.ts';

export const language = z.enum(LANGUAGE_CODES);

export const languages = z
  .object({
    default: language,
    offered: z.array(language),
    texts: z
      .partialRecord(language, z.record(z.string(), z.string()))
      .meta({ description: 'The organiser’s own texts, where they are translated.' }),
  })
  .meta({ id: 'Languages' });

export const getLanguages = endpoint({
  method: 'GET',
  path: '/api/languages',
  summary: 'The languages that are offered, and all the organiser’s translations, with the pages’',
  access: 'public',
  reply: languages,
});

const change = { method: 'PATCH', access: 'organiser', reply: done } as const;
const texts = (keys: string[], max: number) =>
  Object.fromEntries(keys.map((key) => [key, prose(max).optional()]));

export const editLanguage = endpoint({
  ...change,
  path: '/api/admin/languages/{code}',
  summary: 'Offer a language, make it the default, or translate texts. An empty text falls back.',
  params: z.object({ code: language }),
  body: z.object({
    ...texts(SHORT_TEXT_KEYS, MAX_PAGE_TEXT),
    ...texts(LONG_TEXT_KEYS, MAX_INFO_PAGE),
    state: z.enum(['default', 'offered', 'hidden']).optional(),
    base: editBase,
  }),
});
