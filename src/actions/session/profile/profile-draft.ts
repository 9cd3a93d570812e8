import { t } from '#domain/language/t.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import type { Keeping } from '#src/actions/basic/forms/use-kept-fields.ts';

/** Edit profile, Account settings and a newcomer's names share one draft. */
export const PROFILE_DRAFT: Keeping = {
  key: 'profile',
  title: t('Your profile'),
  path: PAGE_PATHS.account,
  quote: (text, name) =>
    ({ avatar: t('Another avatar'), banner: t('Another banner') })[name] ?? text,
};
