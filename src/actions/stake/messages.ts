import type { Network } from '../../../domain/api/types.ts';
import { formatAmount, formatExactAmount } from '../../../domain/display.ts';
import { WALLET_FAILED } from '../../../domain/messages.ts';
import { BP, MAX_POSITIONS, shortAddress } from '../../../domain/staking.ts';
import type { Failure, StakingCall } from '../../../domain/transaction.ts';

export const CONTEST_ENDED = 'The contest has ended.';
export const POOL_BANNED = 'This builder has been banned.';
export const STAKING_PAUSED = 'The organiser has paused staking.';

const REVERTS = new Map([
  ['ClaimTooSoon', 'You can claim once every 2 hours.'],
  ['ContestEnded', CONTEST_ENDED],
  ['InsufficientBalance', 'You do not have that much BP available.'],
  ['InsufficientStake', 'You do not have that much staked here.'],
  ['NothingToClaim', 'There are no rewards to claim yet.'],
  ['PoolBanned', POOL_BANNED],
  ['StakingPaused', STAKING_PAUSED],
  ['TooManyPositions', `You can hold at most ${MAX_POSITIONS} stakes. Unstake one first.`],
  ['UnknownPool', 'This builder’s pool is not open yet.'],
  ['ZeroAmount', 'The amount must be more than 0.'],
]);

const DONE = { stake: 'staked', unstake: 'unstaked', claim: 'claimed' };

/** Two decimals, unless that would call a real amount nothing. */
function inBp(amount: bigint): string {
  return `${amount < BP / 100n ? formatExactAmount(amount) : formatAmount(amount)} BP`;
}

export function describeSuccess(call: StakingCall, amount: bigint): string {
  if (call.type === 'claim') return `Claimed ${inBp(amount)}.`;
  return call.type === 'stake'
    ? `Staked ${inBp(amount)} on ${call.name}.`
    : `Unstaked ${inBp(amount)} from ${call.name}.`;
}

export function describeFailure(
  failure: Failure,
  type: StakingCall['type'],
  network: Network,
): string {
  const nothing = `Nothing was ${DONE[type]}.`;
  switch (failure.reason) {
    case 'noWallet':
      return `${WALLET_FAILED} The one that you signed in with is not in this browser.`;
    case 'wrongAccount':
      return `Your wallet is on another account. Select ${shortAddress(failure.expected)} in it, then try again.`;
    case 'wrongNetwork':
      return `Your wallet is on another network. This contest runs on ${network.name}.`;
    case 'refused':
      return `You declined the request in your wallet. ${nothing}`;
    case 'walletBusy':
      return 'Your wallet already has a request open. Answer that one first.';
    case 'noGas':
      return `You do not have enough ${network.currency_symbol} to pay for gas. ${nothing}`;
    case 'unreachable':
      return `The chain could not be reached. ${nothing}`;
    case 'reverted': {
      const why = REVERTS.get(failure.error ?? '') ?? 'The contract refused it.';
      return `${failure.mined ? 'The transaction failed on the chain. ' : ''}${why} ${nothing}`;
    }
    case 'cancelled':
      return `The transaction was cancelled or replaced in your wallet. ${nothing}`;
    case 'dropped':
      return `The network has no trace of your ${type}. Check your wallet before you try again.`;
    case 'lost':
      return `The connection dropped before this reached the chain. ${nothing}`;
    case 'unanswered':
      return `The page closed before your wallet answered. If you confirm the ${type} there, it will show in your history.`;
    case 'walletError':
      return `The transaction could not be sent: ${failure.message}`;
  }
}
