import type { Network } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { BP, MAX_POSITIONS, shortAddress } from '#domain/points/staking.ts';
import type { Call, Failure } from '#domain/points/transaction.ts';
import { formatAmount, formatExactAmount } from '#domain/text/display.ts';
import { CONTEST_ENDED } from '#domain/text/messages.ts';

export const STAKING_PAUSED = t('The organiser has paused staking.');
export const TOO_MANY_POSITIONS = t('You can hold at most {max} stakes. Unstake one first.', {
  max: MAX_POSITIONS,
});

const REVERTS = new Map([
  ['AlreadyAttested', t('This wallet or GitHub account is attested already.')],
  ['ClaimExpired', t('The signed claim ran out. Please try again.')],
  ['ClaimTooSoon', t('You can claim once every 2 hours.')],
  ['ContestEnded', CONTEST_ENDED],
  ['InsufficientBalance', t('You do not have that much BP available.')],
  ['InsufficientStake', t('You do not have that much staked here.')],
  ['NothingToClaim', t('There are no rewards to claim yet.')],
  ['PoolBanned', t('This pool has been banned.')],
  ['StakingPaused', STAKING_PAUSED],
  ['TooManyPositions', TOO_MANY_POSITIONS],
  ['UnknownPool', t('This pool is not open yet.')],
  ['ZeroAmount', t('The amount must be more than 0.')],
]);

const NOTHING_DONE: Record<Call['type'], string> = {
  stake: t('Nothing was staked.'),
  unstake: t('Nothing was unstaked.'),
  claim: t('Nothing was claimed.'),
  attest: t('Nothing was claimed.'),
  deploy: t('Nothing was deployed.'),
  sendGas: t('Nothing was sent.'),
  nameOperator: t('Nothing was changed.'),
};

/** Two decimals, unless that would call a real amount nothing. */
function inBp(amount: bigint): string {
  return `${amount < BP / 100n ? formatExactAmount(amount) : formatAmount(amount)} BP`;
}

export function describeSuccess(call: Call, amount: bigint): string {
  switch (call.type) {
    case 'stake':
      return t('Staked {amount} on {name}.', { amount: inBp(amount), name: call.name });
    case 'unstake':
      return t('Unstaked {amount} from {name}.', { amount: inBp(amount), name: call.name });
    case 'claim':
      return t('Claimed {amount}.', { amount: inBp(amount) });
    case 'attest':
      return t('Attestation claimed.');
    case 'deploy':
      return t('Demo contract deployed.');
    case 'sendGas':
      return t('Gas sent to the project’s wallet.');
    case 'nameOperator':
      return t('The contracts have their new operator.');
  }
}

export function describeFailure(failure: Failure, type: Call['type'], network: Network): string {
  const nothing = NOTHING_DONE[type];
  switch (failure.reason) {
    case 'noWallet':
      return t(
        'Failed to connect to your wallet. The one that has to sign is not in this browser.',
      );
    case 'wrongAccount':
      return t('Your wallet is on another account. Select {address} in it, then try again.', {
        address: shortAddress(failure.expected),
      });
    case 'wrongNetwork':
      return t('Your wallet is on another network. This contest runs on {name}.', {
        name: network.name,
      });
    case 'refused':
      return `${t('You declined the request in your wallet.')} ${nothing}`;
    case 'walletBusy':
      return t('Your wallet already has a request open. Answer that one first.');
    case 'noGas':
      return `${t('You do not have enough {currency} to pay for gas.', { currency: network.currency_symbol })} ${nothing}`;
    case 'unreachable':
      return `${t('The chain could not be reached.')} ${nothing}`;
    case 'chainBusy':
      return `${t('The chain is busy.')} ${nothing} ${t('Try again in a moment.')}`;
    case 'feeTooLow':
      return t(
        'The chain asks a higher fee than your wallet offered, and refused the transaction. Try again later.',
      );
    case 'earlierPending':
      return t(
        'Your last transaction is still on its way. Try again once you are told how it ended.',
      );
    case 'superseded':
      return t(
        'Another transaction of this wallet went through in its place. Nothing more was sent.',
      );
    case 'reverted': {
      const why = REVERTS.get(failure.error ?? '') ?? t('The contract refused it.');
      return `${failure.mined ? `${t('The transaction failed on the chain.')} ` : ''}${why} ${nothing}`;
    }
    case 'cancelled':
      return `${t('The transaction was cancelled or replaced in your wallet.')} ${nothing}`;
    case 'replaced':
      return t('Your wallet replaced the transaction. If you only sped it up, it still counts.');
    case 'dropped':
      return t(
        'The chain has not confirmed your transaction, but it may still go through. Check your wallet before you try again.',
      );
    case 'lost':
      return t(
        'The chain is busy or out of reach, and your transaction may still go through. It is safe to try again: only one of the two can count.',
      );
    case 'unanswered':
      return t(
        'The page closed before your wallet answered. If you confirm the transaction there, it will show in your history.',
      );
    case 'walletError':
      return t('The transaction could not be sent: {message}', { message: failure.message });
  }
}
