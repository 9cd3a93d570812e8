import { BaseError, HttpRequestError, LimitExceededRpcError, TimeoutError } from 'viem';
import { ApiError } from '../http/api-error.ts';

/** The chain answers, but does not mine the operator's transaction. */
export class StuckTransactionError extends Error {}

/** The server lacks the key that the contracts take. A job waits for it, and a request gets 503. */
export class NoOperatorError extends ApiError {
  constructor() {
    super(503, 'The contest’s operator is away, so this cannot be done just now.');
  }
}

/** Whether a failure says nothing about what was asked, so that the same may work later. */
export function isChainOutage(error: unknown): boolean {
  if (error instanceof StuckTransactionError || error instanceof NoOperatorError) return true;
  const kinds = [HttpRequestError, TimeoutError, LimitExceededRpcError];
  const isOutage = (cause: unknown): boolean => kinds.some((kind) => cause instanceof kind);
  return error instanceof BaseError && error.walk(isOutage) !== null;
}

export function chainUnavailable(): ApiError {
  return new ApiError(503, 'The chain is not answering just now. Please try again in a minute.');
}

/** For a request that waits on the chain: a node's failure becomes a 503, and any other stays. */
export function askChain<Answer>(question: Promise<Answer>): Promise<Answer> {
  return question.catch((error) => {
    throw error instanceof BaseError ? chainUnavailable() : error;
  });
}
