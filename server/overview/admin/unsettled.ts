import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { lockPrizeLedger } from '#server/scoring/results/prize-ledger.ts';
import { readSettledAt } from '#server/scoring/results/settlement.ts';

/** For a correction that bears on the results. Nobody can settle them until `tx` ends. */
export async function requireUnsettled(tx: Db): Promise<void> {
  await lockPrizeLedger(tx);
  if (await readSettledAt(tx)) throw new ApiError(400, 'results_settled');
}
