import { etag } from 'hono/etag';
import { editLanguage, getLanguages } from '#domain/api/languages.ts';
import { cataloguePath, LANGUAGE_CODES } from '#domain/language/languages.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { audited } from '../audit/audit.ts';
import { catalogueOf } from './catalogues.ts';
import { changeLanguage, readLanguages } from './settings.ts';

export function languageRoutes(api: Api, services: Services): void {
  serve(api, getLanguages, () => readLanguages(services.db, { isWhole: true }));
  serve(api, editLanguage, ({ params, ...call }) =>
    audited(services, call, (tx) => changeLanguage(tx, params.code, call.body)),
  );
  for (const language of LANGUAGE_CODES) {
    api.get(cataloguePath(language), etag(), (c) =>
      c.json(catalogueOf(language) as object, 200, { 'Cache-Control': 'no-cache' }),
    );
  }
}
