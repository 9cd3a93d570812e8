import { zeroHash } from 'viem';
import { getGaming } from '#domain/api/gaming.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { findCallers } from './find-callers.ts';
import { findPairs } from './find-pairs.ts';
import { findStakers } from './find-stakers.ts';

export function gamingRoutes(api: Api, { db, chain }: Services): void {
  /** A stake that was recovered after a gap has no transaction. */
  function linkTo(txHash: string): string | null {
    const explorer = chain.network.explorer_url;
    return explorer && txHash !== zeroHash ? `${explorer}/tx/${txHash}` : null;
  }

  serve(api, getGaming, async () => {
    const { endedAt } = await readContestRow(db);
    // In turn, so that they hold one connection.
    const found = [
      await findPairs(db),
      await findCallers(db, endedAt, linkTo),
      await findStakers(db, linkTo),
    ];
    return {
      data: found.flatMap(({ data }) => data),
      total: found.reduce((sum, { total }) => sum + total, 0),
    };
  });
}
