import { t } from '#domain/language/t.ts';

export const DISCARD_TEXTS = {
  title: t('Discard this draft?'),
  description: t('What you typed and did not save will be lost.'),
  action: t('Discard'),
};
