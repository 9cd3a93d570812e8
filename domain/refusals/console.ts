import { plural } from '../text/display.ts';

export const yetToRead = (unread: number): string =>
  `The server has yet to read the last week of ${plural(unread, 'entrant')}.`;

export const CONSOLE_REFUSALS = {
  already_done:
    'Your earlier try did arrive, and “{name}” was saved as it was then. Send this again only if you want a second one.',
  claims_still_open: ({ at }: { at: string }) =>
    `The results can be settled once claims close, on ${new Date(at).toUTCString()}.`,
  confirm_contest_name: 'Type “{name}” to end the contest.',
  confirm_username: 'Type your username, {username}, to confirm.',
  contest_already_ended: 'The contest has ended already.',
  label_exists: '“{name}” exists already.',
  no_such_account: 'There is no such account.',
  no_such_credit: 'This account has no such prize credit.',
  no_such_post: 'There is no such post.',
  no_such_program: 'This program does not exist. It may have been deleted.',
  no_such_sheet: 'The results have no such sheet.',
  no_such_version: 'The results have no such version.',
  no_such_tag: 'This tag does not exist. It may have been deleted.',
  organiser_not_bannable: 'An organiser cannot be banned. Take them off the settings first.',
  post_deleted_by_author: 'Its author has deleted this post.',
  prize_below_earned: 'The prize must be at least {credited}, which missions have already earned.',
  project_stays_closed: 'This project was deleted with its owner’s account, so it stays closed.',
  results_changed: 'The results have changed. Please review them again.',
  results_in_doubt: ({ unread }: { unread: number }) =>
    `${yetToRead(unread)} Wait for that, or accept the results as they stand.`,
  results_not_settled: 'Settle the results first.',
  results_settled: 'The results are settled, so this can no longer change.',
  tag_is_earned: 'Projects earn “{name}” by a proof alone.',
  too_many_labels: 'There can be {max} at most. Delete one first.',
} as const;
