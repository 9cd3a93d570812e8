import { encodeErrorResult } from 'viem';
import { expect, test } from 'vitest';
import { stakingAbi } from '#domain/abi/staking.ts';
import { explain } from '#src/chain/failures.ts';

const data = encodeErrorResult({ abi: stakingAbi, errorName: 'PoolBanned' });
const banned = { reason: 'reverted', error: 'PoolBanned', mined: false };

test.each([
  [{ code: 4001 }, { reason: 'refused' }],
  [{ code: -32603, data: { originalError: { code: 4001 } } }, { reason: 'refused' }],
  [new Error('MetaMask Tx Signature: User denied transaction'), { reason: 'refused' }],
  [{ code: -32002 }, { reason: 'walletBusy' }],
  [{ code: -32000, message: 'insufficient funds for gas * price + value' }, { reason: 'noGas' }],
  [{ message: 'transaction gas price below minimum' }, { reason: 'feeTooLow' }],
  [{ message: 'replacement transaction underpriced' }, { reason: 'feeTooLow' }],
  [{ code: -32603, data: { code: -32005 } }, { reason: 'chainBusy' }],
  [{ code: 3, data }, banned],
  [new Error('Internal error', { cause: { data: { data } } }), banned],
  [{ message: 'Ledger is locked' }, { reason: 'walletError', message: 'Ledger is locked' }],
])('wallet error %# is understood', (error, failure) => {
  expect(explain(error)).toEqual(failure);
});
