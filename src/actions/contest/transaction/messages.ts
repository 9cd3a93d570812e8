import type { Network } from '#domain/api/types.ts';
import { BP, MAX_POSITIONS, shortAddress } from '#domain/points/staking.ts';
import type { Call, Failure } from '#domain/points/transaction.ts';
import { formatAmount, formatExactAmount } from '#domain/text/display.ts';
import { CONTEST_ENDED, WALLET_FAILED } from '#domain/text/messages.ts';

export const STAKING_PAUSED = 'The organiser has paused staking.';
export const TOO_MANY_POSITIONS = `You can hold at most ${MAX_POSITIONS} stakes. Unstake one first.`;

const REVERTS = new Map([
  ['AlreadyAttested', 'This wallet or GitHub account is attested already.'],
  ['ClaimExpired', 'The signed claim ran out. Please try again.'],
  ['ClaimTooSoon', 'You can claim once every 2 hours.'],
  ['ContestEnded', CONTEST_ENDED],
  ['InsufficientBalance', 'You do not have that much BP available.'],
  ['InsufficientStake', 'You do not have that much staked here.'],
  ['NothingToClaim', 'There are no rewards to claim yet.'],
  ['PoolBanned', 'This pool has been banned.'],
  ['StakingPaused', STAKING_PAUSED],
  ['TooManyPositions', TOO_MANY_POSITIONS],
  ['UnknownPool', 'This pool is not open yet.'],
  ['ZeroAmount', 'The amount must be more than 0.'],
]);

const WORDS: Record<Call['type'], { noun: string; done: string }> = {
  stake: { noun: 'stake', done: 'staked' },
  unstake: { noun: 'unstake', done: 'unstaked' },
  claim: { noun: 'claim', done: 'claimed' },
  attest: { noun: 'claim', done: 'claimed' },
  deploy: { noun: 'deployment', done: 'deployed' },
  sendGas: { noun: 'transfer', done: 'sent' },
  nameOperator: { noun: 'change', done: 'changed' },
};

/** Two decimals, unless that would call a real amount nothing. */
function inBp(amount: bigint): string {
  return `${amount < BP / 100n ? formatExactAmount(amount) : formatAmount(amount)} BP`;
}

export function describeSuccess(call: Call, amount: bigint): string {
  switch (call.type) {
    case 'stake':
      return `Staked ${inBp(amount)} on ${call.name}.`;
    case 'unstake':
      return `Unstaked ${inBp(amount)} from ${call.name}.`;
    case 'claim':
      return `Claimed ${inBp(amount)}.`;
    case 'attest':
      return 'Attestation claimed.';
    case 'deploy':
      return 'Demo contract deployed.';
    case 'sendGas':
      return 'Gas sent to the project’s wallet.';
    case 'nameOperator':
      return 'The contracts have their new operator.';
  }
}

export function describeFailure(failure: Failure, type: Call['type'], network: Network): string {
  const { noun, done } = WORDS[type];
  const nothing = `Nothing was ${done}.`;
  switch (failure.reason) {
    case 'noWallet':
      return `${WALLET_FAILED} The one that has to sign is not in this browser.`;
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
    case 'chainBusy':
      return `The chain is busy. ${nothing} Try again in a moment.`;
    case 'feeTooLow':
      return `The chain asks a higher fee than your wallet offered, and refused the ${noun}. Try again later.`;
    case 'earlierPending':
      return 'Your last transaction is still on its way. Try again once you are told how it ended.';
    case 'superseded':
      return `Another transaction of this wallet went through in its place. Nothing more was ${done}.`;
    case 'reverted': {
      const why = REVERTS.get(failure.error ?? '') ?? 'The contract refused it.';
      return `${failure.mined ? 'The transaction failed on the chain. ' : ''}${why} ${nothing}`;
    }
    case 'cancelled':
      return `The transaction was cancelled or replaced in your wallet. ${nothing}`;
    case 'replaced':
      return `Your wallet replaced the transaction. If you only sped it up, the ${noun} still counts.`;
    case 'dropped':
      return `The chain has not confirmed your ${noun}, but it may still go through. Check your wallet before you try again.`;
    case 'lost':
      return `The chain is busy or out of reach, and your ${noun} may still go through. It is safe to try again: only one of the two can count.`;
    case 'unanswered':
      return `The page closed before your wallet answered. If you confirm the ${noun} there, it will show in your history.`;
    case 'walletError':
      return `The transaction could not be sent: ${failure.message}`;
  }
}
