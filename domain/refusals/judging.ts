import { t } from '../language/t.ts';
import { formatInstant } from '../text/display.ts';

export const JUDGING_REFUSALS = {
  already_a_judge: 'This account is a judge already, under another link.',
  deal_needs_criteria: 'Add a criterion before you deal.',
  deal_needs_judges: 'Invite a judge before you deal.',
  judge_link_taken: 'This link is tied to an account. Sign in to that account to judge.',
  judge_revoked: 'The organiser has revoked your link. Ask them for a new one.',
  judging_closed: 'The winners are published, so judging is closed.',
  judging_not_started: ({ at }: { at: string }) =>
    t('Judging starts on {time}.', { time: formatInstant(at) }),
  no_such_criterion: 'There is no such criterion. It may have been deleted.',
  no_such_judge: 'There is no such judge.',
  not_a_judge: 'This account is not a judge. Open the link that the organiser sent you.',
  not_dealt_to_you: 'This project was not dealt to you, or has left the contest.',
  review_conflict: 'You cannot judge a project that you are on the team of, or have staked on.',
  too_many_criteria: 'A contest can have {max} criteria at most.',
  too_many_judges: 'A contest can have {max} judges at most.',
  unknown_judge_link:
    'This link does not work. It may be cut short, revoked or replaced. Ask the organiser for a new one.',
} as const;
