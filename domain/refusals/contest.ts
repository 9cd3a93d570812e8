import * as say from '../text/messages.ts';

export const CONTEST_REFUSALS = {
  contest_ended: say.CONTEST_ENDED,
  faucet_gas_spent:
    'The faucet has given away today’s gas. Draw again after midnight UTC, or once your wallet has a little {currency} from elsewhere.',
  faucet_locked: ({ hours, minutes }: { hours: number; minutes: number }) =>
    `The faucet sends once every ${hours} hours. Try again in ${Math.floor(minutes / 60)} h ${minutes % 60} min.`,
  not_your_wallet: '{field} must be the wallet linked to your account.',
  unknown_contest: 'That contest is not run here. Please reload the page.',
} as const;
