import { type Address, type PublicClient, zeroAddress } from 'viem';
import type { Deployed } from '../deployment/fixed-settings.ts';
import type { Node } from '../deployment/probe-nodes.ts';
import { formatCoins, quoteDeployment } from '../deployment/quote.ts';
import { describeError } from '../redact.ts';
import type { Settings } from '../settings/schema.ts';
import { type Finding, failure, fine, warning } from './finding.ts';

const REPLACE = 'Replace it in chain.rpc_urls or BUILDSTAKE_RPC_URLS';
const LOG_SPAN = 100n;
/** Roughly what a faucet send or a relayed attestation uses. */
const GAS_PER_SEND = 150_000n;
/** A first stake and a claim use about this many times that. */
const SENDS_PER_DRAW = 3n;

export interface Ground {
  client: PublicClient;
  settings: Settings;
  deployed: Deployed;
  operator: Address;
  now: number;
}

export async function checkNode(node: Node, chainId: number, hasSpare: boolean): Promise<Finding> {
  const { client } = node;
  if (node.failure) {
    return (hasSpare ? warning : failure)(`Not answering: ${node.failure}`, `${REPLACE}.`);
  }
  if (node.chainId !== chainId) {
    return failure(`On chain ${node.chainId}, not ${chainId}.`, `${REPLACE}, or correct chain.id.`);
  }
  const toBlock = await client.getBlockNumber();
  const refusalFrom = (fromBlock: bigint): Promise<string | undefined> =>
    client
      .getLogs({ address: zeroAddress, fromBlock, toBlock })
      .then(() => undefined, describeError);
  if (!(await refusalFrom(toBlock > LOG_SPAN ? toBlock - LOG_SPAN : 0n))) {
    return fine(`On chain ${chainId} at block ${toBlock}, and serves logs.`);
  }
  const refusal = await refusalFrom(toBlock);
  return refusal
    ? failure(`Refuses eth_getLogs: ${refusal}`, `${REPLACE} with a provider that serves logs.`)
    : warning(
        `Serves logs of under ${LOG_SPAN} blocks at once, so indexing is slow.`,
        `${REPLACE}.`,
      );
}

export async function checkGas(ground: Ground): Promise<Finding> {
  const { client, settings, deployed, operator, now } = ground;
  const { faucet, chain } = settings;
  const coins = (wei: bigint): string => formatCoins(wei, chain.network);
  const balance = await client.getBalance({ address: operator });
  const has = `The operator has ${coins(balance)}`;
  const topUp = `Send ${chain.network.currency_symbol} to ${operator}.`;

  if (!deployed.contest) {
    const { cost } = await quoteDeployment(client, settings, deployed.record, now);
    const text = `${has}; deploying costs about ${coins(cost)}.`;
    return balance < cost ? failure(text, topUp) : fine(text);
  }
  const fee = GAS_PER_SEND * (await client.getGasPrice());
  const draws = BigInt(settings.rewards.expected_scouts + settings.rewards.expected_builders);
  const day = faucet.daily_gas + (draws + BigInt(faucet.gas_free_daily_claims)) * fee;
  if (balance < fee + faucet.gas) return failure(`${has}, too little for one faucet draw.`, topUp);
  const text = `${has}; a busy day costs about ${coins(day)}.`;
  if (balance < day) return warning(text, topUp);
  return faucet.gas < SENDS_PER_DRAW * fee
    ? warning(
        `${text} A draw’s gas does not cover a stake and a claim.`,
        `Raise faucet.gas to over ${coins(SENDS_PER_DRAW * fee)}.`,
      )
    : fine(text);
}
