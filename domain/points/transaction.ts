import { t } from '../language/t.ts';
import type { Address, PoolKind } from './staking.ts';

export type Hash = `0x${string}`;

/** `name` is the pool's, for messages. */
export interface PoolRef {
  kind: PoolKind;
  target: Address;
  name: string;
}

/** An unstake and then a stake. Both calls carry it, so the log knows how far it has got. */
export interface Move {
  id: string;
  from: PoolRef;
  to: PoolRef;
  amount: bigint;
}

/** What a person asks of the Staking contract. */
export type StakingCall =
  (PoolRef & { type: 'stake' | 'unstake'; amount: bigint; move?: Move }) | { type: 'claim' };

/** Any other transaction, ready to send. A deployment has no `to`. */
export interface PlainCall {
  type: 'attest' | 'deploy' | 'sendGas' | 'nameOperator';
  to?: Address;
  data?: Hash;
  value?: bigint;
}

export type Call = StakingCall | PlainCall;

export function isStaking(call: Call): call is StakingCall {
  return ['stake', 'unstake', 'claim'].includes(call.type);
}

/** Enough to find a transaction again after a reload, even if the wallet replaces it. */
export interface TrackedTransaction {
  call: Call;
  from: Address;
  nonce: number;
  /** The chain's head when it was requested; it can only be mined later. */
  afterBlock: number;
  /** The page signed it, and so chose its nonce. For any other wallet `nonce` starts as a guess. */
  direct: boolean;
  /** A node has shown it, with this nonce. */
  seen?: boolean;
  /** Null until the wallet answers. */
  hash: Hash | null;
}

export type Failure =
  | { reason: 'reverted'; error: string | null; mined: boolean }
  | { reason: 'wrongAccount'; expected: Address }
  | { reason: 'walletError'; message: string }
  | {
      reason:
        | 'noWallet'
        | 'wrongNetwork'
        | 'refused'
        | 'walletBusy'
        | 'noGas'
        | 'feeTooLow'
        | 'unreachable'
        | 'chainBusy'
        | 'earlierPending'
        | 'superseded'
        | 'cancelled'
        | 'replaced'
        | 'dropped'
        | 'lost'
        | 'unanswered';
    };

export type Outcome =
  | { status: 'confirmed'; hash: Hash; amount: bigint; spedUp: boolean }
  | { status: 'failed'; failure: Failure };

/** We have stopped waiting, but it may yet be mined: it is still followed, and may end otherwise. */
export function isInDoubt(outcome: Outcome | null): boolean {
  const reason = outcome?.status === 'failed' && outcome.failure.reason;
  return reason === 'lost' || reason === 'dropped' || reason === 'replaced';
}

export class TransactionError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure, options?: ErrorOptions) {
    super(t('The transaction stopped: {reason}', { reason: failure.reason }), options);
    this.failure = failure;
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof TransactionError) return error.failure;
  return { reason: 'walletError', message: error instanceof Error ? error.message : String(error) };
}
