export const DECIMALS = 18;

export interface Digits {
  whole: string;
  fraction: string;
}

/** The digits on each side of the decimal point, without trailing zeros. */
export function digitsOf(wei: bigint): Digits {
  const digits = wei.toString().padStart(DECIMALS + 1, '0');
  return {
    whole: digits.slice(0, -DECIMALS),
    fraction: digits.slice(-DECIMALS).replace(/0+$/, ''),
  };
}
