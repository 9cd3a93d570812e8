import { t } from '../language/t.ts';

/** Where a person or a project stands, and how a screen says it. Only `competing` has a rank. */
export const STATUSES = {
  competing: t('Competing'),
  withdrawn: t('Withdrawn'),
  excluded: t('Excluded'),
  banned: t('Banned'),
  deleted: t('Deleted'),
} as const;

export type Status = keyof typeof STATUSES;
