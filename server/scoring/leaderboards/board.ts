import type { Address } from 'viem';
import type { LeaderboardRow } from '#domain/api/types.ts';

export type Placing = Pick<
  LeaderboardRow,
  'address' | 'status' | 'rank' | 'score' | 'movement' | 'would_rank'
>;

/** One leaderboard for one period, wherever it is kept. */
export interface Board {
  /** The start of the newest week that it counts. */
  weekStart: number | null;
  /** How many have a rank. */
  total: number;
  /** Counted from 0, and without `to`. */
  between(from: number, to: number): Promise<Placing[]>;
  /** With a rank or without. */
  find(addresses: Address[]): Promise<Placing[]>;
}

export function movementOf(rank: number | null, before: number | null | undefined): number | null {
  return rank && before ? before - rank : null;
}
