import { BaseError, type Chain, type PublicClient, parseGwei, type Transport } from 'viem';

/** Per unit of gas. A chain without a base fee has no `tip`. */
export interface Bid {
  price: bigint;
  tip: bigint | undefined;
}

/** However long a transaction is stuck, the operator offers no more than this times the market. */
const CEILING = 10n;
/** The minimums that a node may plausibly have, however little it suggests. */
const [LOWEST_MINIMUM, HIGHEST_MINIMUM] = [parseGwei('0.05'), parseGwei('10')];

export async function readMarket(client: PublicClient<Transport, Chain>): Promise<Bid> {
  const { baseFeePerGas } = await client.getBlock();
  if (baseFeePerGas === null) return { price: await client.getGasPrice(), tip: undefined };
  const tip = await client.estimateMaxPriorityFeePerGas();
  return { price: 2n * baseFeePerGas + tip, tip };
}

/** The same bid, with at least this much for whoever mines it. */
export function atLeast(bid: Bid, least = 0n): Bid {
  const lacking = least - (bid.tip ?? bid.price);
  if (lacking <= 0n) return bid;
  return { price: bid.price + lacking, tip: bid.tip === undefined ? undefined : least };
}

/** For a node whose minimum is above what it suggests. Undefined above the ceiling. */
export function doubled(bid: Bid, market: Bid): Bid | undefined {
  const offered = bid.tip ?? bid.price;
  if (offered >= HIGHEST_MINIMUM && bid.price >= CEILING * market.price) return undefined;
  return atLeast(atLeast(bid, 2n * offered), LOWEST_MINIMUM);
}

/** Nodes take a replacement that raises both parts by a tenth. Undefined above the ceiling. */
export function outbid(last: Bid, market: Bid): Bid | undefined {
  const raise = (offered: bigint, asked: bigint): bigint => {
    const raised = offered + offered / 4n + 1n;
    return raised > asked ? raised : asked;
  };
  const price = raise(last.price, market.price);
  const tip = market.tip === undefined ? undefined : raise(last.tip ?? last.price, market.tip);
  return price > CEILING * market.price ? undefined : { price, tip };
}

export function feesOf({
  price,
  tip,
}: Bid): { gasPrice: bigint } | { maxFeePerGas: bigint; maxPriorityFeePerGas: bigint } {
  return tip === undefined
    ? { gasPrice: price }
    : { maxFeePerGas: price, maxPriorityFeePerGas: tip };
}

const FEE_REFUSALS = {
  /** It holds this very transaction. */
  known: /already (known|imported|exists)|known transaction/i,
  belowMinimum: /below minimum|minimum needed/i,
  /** As while another transaction holds the nonce. */
  outbid: /underpriced|replacement|(fee|price|tip).* too low|less than block base fee/i,
};

/** Why a node did not take a transaction that is otherwise in order. */
export function feeRefusalIn(error: unknown): keyof typeof FEE_REFUSALS | undefined {
  const says = error instanceof BaseError ? error.details : '';
  return (['known', 'belowMinimum', 'outbid'] as const).find((kind) =>
    FEE_REFUSALS[kind].test(says),
  );
}
