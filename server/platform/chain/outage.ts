import { BaseError, HttpRequestError, LimitExceededRpcError, TimeoutError } from 'viem';
import { ApiError } from '../http/api-error.ts';
import { lacksBlock } from './lag.ts';

/** The chain answers, but does not mine the operator's transaction. */
export class StuckTransactionError extends Error {}

/** The indexer has more to read than a request or a job can wait for. */
export class IndexerBehindError extends BaseError {
  constructor() {
    super('The indexer is still catching up with the chain.');
  }
}

/** No node has it: all say that it is `pruned`, or all answer without it, or some do not answer. */
export class UnservedError extends BaseError {
  readonly why: 'pruned' | 'absent' | 'unsure';

  constructor(what: string, why: UnservedError['why'], cause?: unknown) {
    super(`No node serves ${what}.`, { cause: cause as Error | undefined });
    this.why = why;
  }
}

/** The server lacks the key that the contracts take. A job waits for it, and a request gets 503. */
export class NoOperatorError extends ApiError {
  constructor() {
    super(503, 'operator_away');
  }
}

/** Whether a failure says nothing about what was asked, so that the same may work later. */
export function isChainOutage(error: unknown): boolean {
  if (error instanceof StuckTransactionError || error instanceof NoOperatorError) return true;
  const kinds = [
    HttpRequestError,
    TimeoutError,
    LimitExceededRpcError,
    IndexerBehindError,
    UnservedError,
  ];
  const isOutage = (cause: unknown): boolean => kinds.some((kind) => cause instanceof kind);
  return error instanceof BaseError && (error.walk(isOutage) !== null || lacksBlock(error));
}

export function chainUnavailable(): ApiError {
  return new ApiError(503, 'chain_unavailable');
}

/** For a request that waits on the chain: a node's failure becomes a 503, and any other stays. */
export function askChain<Answer>(question: Promise<Answer>): Promise<Answer> {
  return question.catch((error) => {
    throw error instanceof BaseError ? chainUnavailable() : error;
  });
}
