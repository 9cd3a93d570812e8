import type { Address, PublicClient } from 'viem';
import { plural } from '#domain/text/display.ts';
import { patiently } from '#server/platform/chain/lag.ts';
import { GAS_FOR_A_STAKE, gasTermsAt } from '#server/points/faucet/gas-money.ts';
import { columnsOf } from '../deployment/apply-settings.ts';
import type { Deployed } from '../deployment/fixed-settings.ts';
import { formatCoins, quoteDeployment } from '../deployment/quote.ts';
import type { Settings } from '../settings/schema.ts';
import { type Finding, failure, fine, warning } from './finding.ts';

/** Roughly what a faucet send and a relayed attestation use together. */
const GAS_PER_NEWCOMER = 300_000n;

export interface Ground {
  client: PublicClient;
  settings: Settings;
  deployed: Deployed;
  operator: Address;
  /** The newest block that the client's endpoint has shown. */
  head: number;
  now: number;
}

/** Gas that was sent a moment ago is not yet on a machine that lags. */
export function readBalance({ client, settings, operator, head }: Ground): Promise<bigint> {
  const question = { address: operator, blockNumber: BigInt(head) };
  return patiently(settings.chain, () => client.getBalance(question));
}

/** Says how many scouts the operator can give their first gas and their attestation. */
export async function checkGas(ground: Ground): Promise<Finding> {
  const { client, settings, deployed, operator, now } = ground;
  const { network } = settings.chain;
  const coins = (wei: bigint): string => formatCoins(wei, network);
  const balance = await readBalance(ground);
  const price = await client.getGasPrice();
  const quote = deployed.contest
    ? null
    : await quoteDeployment(client, settings, deployed.record, now);
  const cost = quote?.cost ?? 0n;

  const terms = columnsOf(settings);
  const expected = BigInt(terms.expectedPeople);
  const { level, daily } = gasTermsAt(terms, price);
  const each = level + GAS_PER_NEWCOMER * price || 1n;
  const served = balance > cost ? (balance - cost) / each : 0n;
  const lacking = coins(cost + expected * each - balance);
  const topUp = `Send ${network.currency_symbol} to ${operator}: ${lacking} more serves the ${expected} people expected.`;
  const has = `The operator has ${coins(balance)}`;
  const text = quote
    ? `${has}; deploying costs about ${coins(cost)}, and the rest serves about ${plural(Number(served), 'scout')}.`
    : `${has}, which serves about ${plural(Number(served), 'scout')}.`;

  if (quote ? balance < cost : served === 0n) return failure(text, topUp);
  if (served < expected) return warning(text, topUp);
  if (level < GAS_FOR_A_STAKE * price) {
    const mend = 'Set faucet.gas to null, so that it follows the chain’s price.';
    return warning(`${text} A draw’s gas does not cover a stake.`, mend);
  }
  if (daily < level * expected) {
    const mend = 'Set faucet.daily_gas to null, so that it follows the turnout.';
    return warning(`${text} A day’s gas covers only ${daily / level} draws.`, mend);
  }
  return fine(text);
}
