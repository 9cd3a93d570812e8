export const REPORTABLE = ['post', 'comment', 'project', 'person'] as const;
export type Reportable = (typeof REPORTABLE)[number];

export const REPORT_CATEGORIES = {
  spam: 'Spam or a scam',
  abuse: 'Harassment or hate',
  cheating: 'Cheating or copied work',
  impersonation: 'Pretending to be someone else',
  other: 'Something else',
} as const;
export type ReportCategory = keyof typeof REPORT_CATEGORIES;

export const MAX_REPORT_NOTE = 500;
