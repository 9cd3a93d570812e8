import { EventEmitter } from 'node:events';
import { Subject } from 'rxjs';
import { expect, test, vi } from 'vitest';
import { whenMended } from '#src/chain/mended.ts';

function watch(failure) {
  const around = { provider: new EventEmitter(), look$: new Subject(), readGas: vi.fn() };
  const mended = vi.fn();
  const watching = whenMended(failure, { ...around, chainId: 97 }).subscribe(mended);
  return { ...around, mended, watching };
}

test.each([
  [{ reason: 'wrongNetwork' }, 'chainChanged', '0x1', '0x61'],
  [{ reason: 'wrongAccount', expected: '0xAB' }, 'accountsChanged', ['0xcd'], ['0xcd', '0xab']],
])('%o ends with the right choice in the wallet, and no other', (failure, event, wrong, right) => {
  const { provider, mended, watching } = watch(failure);
  provider.emit(event, wrong);
  expect(mended).not.toHaveBeenCalled();
  provider.emit(event, right);
  expect(mended).toHaveBeenCalledOnce();
  watching.unsubscribe();
  expect(provider.listenerCount(event)).toBe(0);
});

test('a lack of gas ends when some arrives, also after a read that failed', async () => {
  const { look$, readGas, mended } = watch({ reason: 'noGas' });
  async function look(balance: Promise<bigint>) {
    readGas.mockReturnValue(balance);
    look$.next(null);
    await new Promise(setImmediate);
  }
  await look(Promise.resolve(5n));
  await look(Promise.reject(new Error('Down')));
  await look(Promise.resolve(5n));
  expect(mended).not.toHaveBeenCalled();
  await look(Promise.resolve(900n));
  expect(mended).toHaveBeenCalledOnce();
});
