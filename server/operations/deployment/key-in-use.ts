import {
  type Address,
  getContract,
  getContractAddress,
  type PublicClient,
  toFunctionSelector,
  zeroAddress,
} from 'viem';
import { pointsAbi } from '#domain/abi/points.ts';
import { sameAddress } from '#domain/points/staking.ts';
import { plural } from '#domain/text/display.ts';
import { StartupError } from '#server/platform/startup-error.ts';

/** A key is made for its contest, so the contracts are among the first things that it sends. */
const NONCES_SEARCHED = 64;
const BIND_STAKING = toFunctionSelector('bindStaking(address)').slice(2);

/**
 * Two servers with one key would outbid each other's transactions. It refuses a key that deployed a
 * contest and is still its operator, and resolves to a warning for any other that has been used.
 */
export async function refuseKeyInUse(client: PublicClient, key: Address): Promise<string[]> {
  const sent = await client.getTransactionCount({ address: key });
  for (let nonce = 0; nonce < Math.min(sent, NONCES_SEARCHED); nonce++) {
    const address = getContractAddress({ from: key, nonce: BigInt(nonce) });
    if (!(await client.getCode({ address }))?.includes(BIND_STAKING)) continue;
    const { read } = getContract({ address, abi: pointsAbi, client });
    const [operator, staking] = await Promise.all([read.operator(), read.staking()]);
    if (staking === zeroAddress || !sameAddress(operator, key)) continue;
    throw new StartupError(
      `Nothing was sent: ${key} already runs a contest, whose Staking is at ${staking}.\n` +
        'To go on with that one, check DATABASE_URL or --data, or run `buildstake restore`. ' +
        'For another, run `buildstake init` in a new folder, which makes a new key.',
    );
  }
  const used = `This key has sent ${plural(sent, 'transaction')}. If anything else uses it, such as a contest that named it operator, take a new one.`;
  return sent > 0 ? [used] : [];
}
