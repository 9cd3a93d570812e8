import { t } from '../language/t.ts';
import { tidyText } from '../text/text.ts';

export const MAX_NICKNAME_LENGTH = 50;
export const MAX_SHORT_INTRO_LENGTH = 200;
export const MAX_LOCATION_LENGTH = 60;

/** Width and height. A picture is cropped to them around its centre. */
export const PICTURE_SIZES = { avatar: [256, 256], banner: [1440, 360] } as const;

export type PictureKind = keyof typeof PICTURE_SIZES;

/** One line, without the controls that would turn the text around it backwards. */
export function tidyLine(text: string): string {
  return tidyText(text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '')).replace(/\s+/g, ' ');
}

export const MAX_ABOUT_LENGTH = 2000;

export const AVAILABILITY = {
  none: t('Not saying'),
  teams: t('Open to joining a team'),
  work: t('Open to work'),
  hiring: t('Looking for teammates'),
} as const;

export type Availability = keyof typeof AVAILABILITY;

export const MODULE_NAMES = [
  'about_me',
  'achievements',
  'skills',
  'footprints',
  'overview',
  'similar_users',
  'nft_gallery',
  'connected_links',
] as const;

export type ModuleName = (typeof MODULE_NAMES)[number];

/** What an owner can hide. Projects, the index and the pool are the contest's, and always show. */
export const SECTIONS = [...MODULE_NAMES, 'groups', 'posts'] as const;

export type Section = (typeof SECTIONS)[number];
