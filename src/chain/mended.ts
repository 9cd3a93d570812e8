import {
  catchError,
  EMPTY,
  exhaustMap,
  filter,
  from,
  fromEventPattern,
  NEVER,
  type Observable,
  pairwise,
} from 'rxjs';
import type { EIP1193Provider } from 'viem';
import { sameAddress } from '#domain/points/staking.ts';
import type { Failure } from '#domain/points/transaction.ts';

interface Surroundings {
  provider: EIP1193Provider | undefined;
  chainId: number;
  /** Of the wallet that was to pay. */
  readGas(): Promise<bigint>;
  /** When to read it, starting at once. */
  look$: Observable<unknown>;
}

/** Emits once the cause of a failure has gone, for those causes that a person mends elsewhere. */
export function whenMended(failure: Failure, around: Surroundings): Observable<unknown> {
  const { provider, chainId, readGas, look$ } = around;
  const told = <Value>(name: 'chainChanged' | 'accountsChanged'): Observable<Value> =>
    fromEventPattern<Value>(
      (listener) => provider?.on(name, listener),
      (listener) => provider?.removeListener(name, listener),
    );
  switch (failure.reason) {
    case 'wrongNetwork':
      return told<string>('chainChanged').pipe(filter((id) => Number(id) === chainId));
    case 'wrongAccount':
      return told<string[]>('accountsChanged').pipe(
        filter((offered) => offered.some((address) => sameAddress(address, failure.expected))),
      );
    case 'noGas':
      return look$.pipe(
        exhaustMap(() => from(readGas()).pipe(catchError(() => EMPTY))),
        pairwise(),
        filter(([before, now]) => now > before),
      );
    default:
      return NEVER;
  }
}
