import { t } from '../language/t.ts';

/** Why a repository cannot be read. GitHub does not tell a private one from one that is gone. */
export const UNREAD = {
  hidden: t('Private, deleted or blocked'),
  barred: t('Its organisation refuses this site, as with an IP allow list or SAML'),
};

export type Unread = keyof typeof UNREAD;
