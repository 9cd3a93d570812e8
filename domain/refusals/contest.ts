import { t } from '../language/t.ts';
import * as say from '../text/messages.ts';

export const CONTEST_REFUSALS = {
  contest_ended: say.CONTEST_ENDED,
  date_after_end: 'Submissions must close by the contest’s end. Extend the contest first.',
  date_before_start: 'This date is before the contest’s start.',
  date_too_late: 'This date is more than a year after the contest’s end.',
  dates_out_of_order:
    'The dates must be in order: submissions close, judging starts, winners are announced.',
  faucet_gas_spent:
    'The faucet has given away today’s gas. Draw again after midnight UTC, or once your wallet has a little {currency} from elsewhere.',
  faucet_locked: ({ hours, minutes }: { hours: number; minutes: number }) =>
    t('The faucet sends once every {every} hours. Try again in {hours} h {minutes} min.', {
      every: hours,
      hours: Math.floor(minutes / 60),
      minutes: minutes % 60,
    }),
  not_your_wallet: '{field} must be the wallet linked to your account.',
  unknown_contest: 'That contest is not run here. Please reload the page.',
} as const;
