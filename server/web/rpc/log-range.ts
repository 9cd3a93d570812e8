import { MAX_LOG_BLOCKS } from '#domain/limits.ts';

const NEAR_HEAD: unknown[] = ['latest', 'pending', 'safe', 'finalized'];

function numberOf(block: unknown): number | 'head' {
  if (block === undefined || block === null || NEAR_HEAD.includes(block)) return 'head';
  if (block === 'earliest') return 0;
  return typeof block === 'string' && /^0x[0-9a-f]{1,13}$/i.test(block) ? Number(block) : NaN;
}

/** Why the proxy will not pass this `eth_getLogs` filter on, if it will not. */
export async function refuseLogRange(
  filter: unknown,
  readHead: () => Promise<number>,
): Promise<string | undefined> {
  // Some nodes read a field's name in any case, which would hide a range from this check.
  const fields = Object.entries(filter ?? {});
  const ends = ['fromblock', 'toblock'].map((name) => {
    const named = fields.filter(([key]) => key.toLowerCase() === name);
    return named.length > 1 ? NaN : numberOf(named[0]?.[1]);
  });
  if (ends.every((end) => end === 'head')) return undefined;
  const [from = NaN, to = NaN] = await Promise.all(
    ends.map((end) => (end === 'head' ? readHead() : end)),
  );
  if (Number.isNaN(to - from)) return 'fromBlock and toBlock must be hex numbers or block tags';
  return to - from < MAX_LOG_BLOCKS
    ? undefined
    : `the range must be at most ${MAX_LOG_BLOCKS} blocks`;
}
