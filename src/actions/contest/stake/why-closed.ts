import type { Contest } from '#domain/api/types.ts';
import type { Pool } from '#domain/points/pool.ts';
import { type Holdings, MAX_POSITIONS, type Market, stakeOn } from '#domain/points/staking.ts';
import { CONTEST_ENDED } from '#domain/text/messages.ts';
import { STAKING_PAUSED, TOO_MANY_POSITIONS } from '../transaction/messages.ts';

/** Why a stake in this pool would be refused, if it would. */
export function whyClosed(
  contest: Contest,
  market: Market | undefined,
  pool: Pool,
  holdings: Holdings | undefined,
): string | null {
  if (contest.stage === 'ended') return CONTEST_ENDED;
  if (pool.closed) return pool.closed;
  if (market?.paused) return STAKING_PAUSED;
  const isFull = holdings?.positions.length === MAX_POSITIONS && stakeOn(holdings, pool) === 0n;
  return isFull ? TOO_MANY_POSITIONS : null;
}
