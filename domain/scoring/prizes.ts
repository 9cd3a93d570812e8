/** One unit of the prize, in the 18 decimals that every amount has. */
const UNIT = 10n ** 18n;
/** A share is rounded down to six decimals, which is all that USDT and USDC have. */
const STEP = 10n ** 12n;

export interface Credit {
  /** Whole units of the prize. */
  credited: number;
  /** Granted when the pool went to the first claimants, and so promised in full. */
  isFirm: boolean;
}

export interface CreditSum {
  firm: bigint;
  shared: bigint;
}

export function sumOf(credits: Credit[], before: CreditSum = { firm: 0n, shared: 0n }): CreditSum {
  const sum = { ...before };
  for (const { credited, isFirm } of credits) sum[isFirm ? 'firm' : 'shared'] += BigInt(credited);
  return sum;
}

/**
 * What `own` pays, when `all` is owed from a pool of whole units. Firm credit comes first, and the
 * other shares what is left in proportion. Rounding down keeps the shares within the pool.
 */
export function shareOf(own: CreditSum, all: CreditSum, pool: bigint): bigint {
  const left = pool > all.firm ? pool - all.firm : 0n;
  const shared = all.shared <= left ? own.shared * UNIT : (own.shared * left * UNIT) / all.shared;
  return own.firm * UNIT + shared - (shared % STEP);
}

/**
 * Whole units of the prize, in proportion to `parts`, which must not all be 0. The amounts add up
 * exactly: the steps that rounding down leaves go to those who lost most by it, and then to the first.
 */
export function splitAmount(units: number, parts: number[]): bigint[] {
  const steps = (BigInt(units) * UNIT) / STEP;
  const whole = BigInt(parts.reduce((sum, own) => sum + own, 0));
  const cuts = parts.map((own) => ({
    steps: (steps * BigInt(own)) / whole,
    lost: (steps * BigInt(own)) % whole,
  }));
  const left = cuts.reduce((rest, cut) => rest - cut.steps, steps);
  const roundedUp = cuts.toSorted((a, b) => Number(b.lost - a.lost)).slice(0, Number(left));
  return cuts.map((cut) => (cut.steps + (roundedUp.includes(cut) ? 1n : 0n)) * STEP);
}

/** What a wallet signs to become a payout address. The page never has a practice wallet sign it. */
export function payoutMessage(userId: string): string {
  return `Pay my Buildstake prizes to this wallet.\n\nAccount: ${userId}`;
}
