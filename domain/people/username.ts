import { t } from '../language/t.ts';
import type { Refusal } from '../refusals/refusal.ts';

const MIN_LENGTH = 2;
/** Shorter than a user's id and a wallet's address, so that a name is never taken for either. */
const MAX_LENGTH = 32;

/** How many earlier usernames one person can keep from everyone else. */
export const MAX_FORMER_USERNAMES = 5;

/** Names that would pass for the contest's staff, or for a part of the app. */
const RESERVED = new Set(
  `admin administrator anonymous api buildstake community contest dashboard deleted deleteduser
  help me mod moderator null official operator organiser organisers organizer organizers root
  security staff support system team undefined`.split(/\s+/),
);

export const USERNAME_RULE = t('Use {min} to {max} letters, digits, hyphens or underscores.', {
  min: MIN_LENGTH,
  max: MAX_LENGTH,
});

/** As it is stored: `@Mira ` is `mira`. */
export function tidyUsername(typed: string): string {
  return typed.normalize('NFKC').trim().replace(/^@/, '').toLowerCase();
}

/** A sentence on what is wrong with a tidied username, or null. */
export function usernameProblem(username: string): Refusal | null {
  const fits = username.length >= MIN_LENGTH && username.length <= MAX_LENGTH;
  if (!fits || !/^[a-z0-9_-]+$/.test(username)) return 'bad_username';
  if (!/^[a-z0-9]/.test(username)) return 'bad_username_start';
  return RESERVED.has(username.replace(/[_-]/g, ''))
    ? { code: 'username_reserved', username }
    : null;
}
