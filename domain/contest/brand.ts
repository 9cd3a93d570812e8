import { t } from '../language/t.ts';

/** What the app is called until the organiser names it. */
export const PRODUCT_NAME = 'Buildstake';

export const MAX_BRAND_NAME = 40;
export const MAX_SPONSOR_NAME = 60;
export const MAX_SPONSORS = 24;
export const MAX_INFO_PAGE = 20_000;

/** The pages that an organiser can write, and their titles. */
export const INFO_PAGES = {
  rules: t('Rules'),
  questions: t('Questions'),
  conduct: t('Conduct'),
} as const;

export type InfoPage = keyof typeof INFO_PAGES;

export const INFO_PAGE_NAMES = Object.keys(INFO_PAGES) as InfoPage[];

export function isInfoPage(name: string): name is InfoPage {
  return Object.hasOwn(INFO_PAGES, name);
}

export function brandImagePath(id: string): string {
  return `/brand/images/${id}.webp`;
}
