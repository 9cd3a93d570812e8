import { BaseError, ContractFunctionRevertedError } from 'viem';

/** The name of the contract's error, if that is why a call failed. */
export function refusalIn(error: unknown): string | undefined {
  const cause =
    error instanceof BaseError && error.walk((e) => e instanceof ContractFunctionRevertedError);
  return cause instanceof ContractFunctionRevertedError ? cause.data?.errorName : undefined;
}
