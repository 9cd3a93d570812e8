import { decodeErrorResult, isHex } from 'viem';
import { attestationAbi } from '#domain/abi/attestation.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { type Failure, TransactionError } from '#domain/points/transaction.ts';

const REFUSED = 4001;
const PROMPT_ALREADY_OPEN = -32002;
const UNKNOWN_CHAIN = 4902;
const TOO_MANY = [429, -32005];
const MAX_DEPTH = 8;

interface Layer {
  name?: unknown;
  code?: unknown;
  status?: unknown;
  message?: unknown;
  details?: unknown;
  data?: unknown;
}

/** Wallets and libraries each wrap the real error in their own way. */
function layersOf(error: unknown, depth = 0): Layer[] {
  if (typeof error !== 'object' || error === null || depth > MAX_DEPTH) return [];
  const { cause, data, originalError } = error as Record<string, unknown>;
  return [error, ...[cause, data, originalError].flatMap((inner) => layersOf(inner, depth + 1))];
}

function hasCode(error: unknown, ...codes: unknown[]): boolean {
  return layersOf(error).some(({ code, status }) => codes.includes(code ?? status));
}

function textsOf(error: unknown): string[] {
  return layersOf(error).map(({ details, message }) => String(details ?? message ?? ''));
}

function says(error: unknown, pattern: RegExp): boolean {
  return textsOf(error).some((text) => pattern.test(text));
}

export function isUnknownChain(error: unknown): boolean {
  return hasCode(error, UNKNOWN_CHAIN) || says(error, /unrecogni[sz]ed chain/i);
}

/** Whether a browser wallet's send failed in a way that leaves open if some node took it. */
export function mayHaveArrived(error: unknown): boolean {
  const { reason } = explain(error);
  if (reason !== 'walletError') return reason === 'chainBusy' || reason === 'unreachable';
  return says(
    error,
    /already (known|imported)|known transaction|nonce too low|time(d )?out|failed to fetch|network error/i,
  );
}

/** The name of the contract's error, if this is a revert that carries one. */
export function revertName(error: unknown): string | null {
  const data = layersOf(error)
    .map((layer) => layer.data)
    .find((value) => isHex(value));
  try {
    return data
      ? decodeErrorResult({ abi: [...stakingAbi, ...attestationAbi], data }).errorName
      : null;
  } catch {
    return null;
  }
}

export function explain(error: unknown): Failure {
  if (error instanceof TransactionError) return error.failure;
  const reverted = revertName(error);

  if (hasCode(error, REFUSED) || says(error, /user (rejected|denied|cancel)/i)) {
    return { reason: 'refused' };
  }
  if (reverted || says(error, /execution reverted/i)) {
    return { reason: 'reverted', error: reverted, mined: false };
  }
  if (says(error, /insufficient funds/i)) return { reason: 'noGas' };
  if (says(error, /gas price below minimum|underpriced|less than block base fee/i)) {
    return { reason: 'feeTooLow' };
  }
  if (hasCode(error, ...TOO_MANY) || says(error, /rate.?limit|too many requests/i)) {
    return { reason: 'chainBusy' };
  }
  if (layersOf(error).some(({ name }) => name === 'HttpRequestError' || name === 'TimeoutError')) {
    return { reason: 'unreachable' };
  }
  if (hasCode(error, PROMPT_ALREADY_OPEN)) return { reason: 'walletBusy' };
  return { reason: 'walletError', message: textsOf(error).findLast(Boolean) ?? String(error) };
}

export async function explained<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (cause) {
    throw new TransactionError(explain(cause), { cause });
  }
}
