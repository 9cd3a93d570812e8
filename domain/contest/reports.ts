import { t } from '../language/t.ts';

export const REPORTABLE = ['post', 'comment', 'project', 'person'] as const;
export type Reportable = (typeof REPORTABLE)[number];

export const REPORT_CATEGORIES = {
  spam: t('Spam or a scam'),
  abuse: t('Harassment or hate'),
  cheating: t('Cheating or copied work'),
  impersonation: t('Pretending to be someone else'),
  other: t('Something else'),
} as const;
export type ReportCategory = keyof typeof REPORT_CATEGORIES;

export const MAX_REPORT_NOTE = 500;
