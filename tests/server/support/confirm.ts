import type { Hash, TransactionReceipt } from 'viem';
import { SECOND } from '#domain/time.ts';
import type { Connection } from '#server/platform/chain/connect.ts';

/** Resolves once the transaction is mined and has succeeded. */
export async function confirm({ client }: Connection, hash: Hash): Promise<TransactionReceipt> {
  const receipt = await client.waitForTransactionReceipt({ hash, timeout: 30 * SECOND });
  if (receipt.status !== 'success') throw new Error(`Transaction ${hash} reverted.`);
  return receipt;
}
