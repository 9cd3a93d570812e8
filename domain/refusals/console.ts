import { plural } from '../text/display.ts';

export const yetToRead = (unread: number): string =>
  `The server has yet to read the last week of ${plural(unread, 'entrant')}.`;

/** Why the contracts refuse a later end, by the refusal's code. */
export const NOT_EXTENDED = {
  end_has_passed: 'the contest has ended, and cannot be revived',
  end_is_fixed: 'these contracts are from Buildstake 0.1.0, and keep their end',
  end_past_counting: 'the contracts cannot count the rewards of so long a contest',
  end_past_supply: 'its rewards would add up to more BP than can exist',
} as const;

export const CONSOLE_REFUSALS = {
  already_done:
    'Your earlier try did arrive, and “{name}” was saved as it was then. Send this again only if you want a second one.',
  claims_still_open: ({ at }: { at: string }) =>
    `The results can be settled once claims close, on ${new Date(at).toUTCString()}.`,
  confirm_contest_name: 'Type “{name}” to end the contest.',

  contest_already_ended: 'The contest has ended already.',
  end_has_passed: `The end cannot move: ${NOT_EXTENDED.end_has_passed}.`,
  end_is_fixed: `The end cannot move: ${NOT_EXTENDED.end_is_fixed}.`,
  default_language_stays: 'This is the default language. Make another the default first.',
  bad_name_line: '{field} must be lines of “name = translation”, and “{line}” is not.',
  end_not_later: ({ at }: { at: string }) =>
    `The new end must be after ${new Date(at).toUTCString()}.`,
  end_past_counting: `The end cannot move: ${NOT_EXTENDED.end_past_counting}.`,
  end_past_supply: `The end cannot move: ${NOT_EXTENDED.end_past_supply}.`,
  end_too_late: 'The end can move by {days} days at a time, at most.',
  label_exists: '“{name}” exists already.',
  last_organiser: 'One organiser must remain. Add another, and have them sign in first.',
  no_such_account: 'There is no such account.',
  no_earlier_week: 'This week has no earlier score to put back.',
  no_such_comment: 'There is no such comment. It may have been deleted.',
  no_such_place_request: 'This account has no such request to move a place.',
  no_week_to_read: 'No week that starts on this day has been read for them.',
  no_such_credit: 'This account has no such prize credit.',
  no_such_post: 'There is no such post.',
  no_such_program: 'This program does not exist. It may have been deleted.',
  no_such_sheet: 'The results have no such sheet.',
  no_such_sponsor: 'This sponsor does not exist. It may have been deleted.',
  no_such_version: 'The results have no such version.',
  no_such_tag: 'This tag does not exist. It may have been deleted.',
  organiser_is_banned: 'This wallet’s account is banned. Restore it first.',
  organiser_not_bannable: 'An organiser cannot be banned. Remove them under Season first.',
  place_barred: '@{username} is banned or excluded from prizes. Undo that first.',
  place_gone: '@{username} no longer has the GitHub account {login}.',
  place_needs_wallet: '@{username} must link a wallet first.',
  place_occupied:
    '@{username} has a GitHub account or a place of their own, and accounts are never merged.',
  post_deleted_by_author: 'Its author has deleted this post.',
  prize_below_earned: 'The prize must be at least {credited}, which missions have already earned.',
  project_stays_closed: 'This project was deleted with its owner’s account, so it stays closed.',
  results_after_restore: 'A backup was restored, so some time is missing. Accept that to settle.',
  results_changed: 'The results have changed. Please review them again.',
  results_in_doubt: ({ unread }: { unread: number }) =>
    `${yetToRead(unread)} Wait for that, or accept the results as they stand.`,
  results_not_settled: 'Settle the results first.',
  results_settled: 'The results are settled, so this can no longer change.',
  tag_is_earned: 'Projects earn “{name}” by a proof alone.',
  too_many_labels: 'There can be {max} at most. Delete one first.',
} as const;
