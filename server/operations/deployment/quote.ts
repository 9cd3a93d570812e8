import { formatEther, maxUint96, type PublicClient } from 'viem';
import type { Network } from '#domain/api/types.ts';
import { MINUTE, SECOND } from '#domain/time.ts';
import { DEPLOY_STEPS, gasFor } from '#server/platform/chain/deploy.ts';
import { SettingsError } from '#server/platform/startup-error.ts';
import type { Settings } from '../settings/schema.ts';
import { emissionTermsOf } from './emission-terms.ts';
import type { DeploymentRow } from './tables.ts';

export interface Quote {
  transactions: number;
  gas: bigint;
  gasPrice: bigint;
  cost: bigint;
  /** The BP that funding mints. */
  budget: bigint;
  /** The later of the chain's time and ours. */
  now: number;
}

const DIGITS = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });

export function formatCoins(wei: bigint, { currency_symbol }: Network): string {
  return `${DIGITS.format(Number(formatEther(wei)))} ${currency_symbol}`;
}

/** What is left to send. Refuses terms that the contracts would refuse halfway through. */
export async function quoteDeployment(
  client: PublicClient,
  settings: Settings,
  record: DeploymentRow | undefined,
  ourTime: number,
): Promise<Quote> {
  const spent = record ? await client.getTransactionCount({ address: record.operator }) : 0;
  const steps = DEPLOY_STEPS.filter((step) => (record?.nonces[step] ?? spent) >= spent);
  const gas = steps.reduce((total, step) => total + gasFor(step), 0n);
  const gasPrice = await client.getGasPrice();

  const now = Math.max(ourTime, Number((await client.getBlock()).timestamp) * SECOND);
  const { rate, startsAt, endsAt } = emissionTermsOf(settings);
  const left = Math.max(0, endsAt.getTime() - Math.max(now, startsAt.getTime()));
  const budget = rate * BigInt(Math.floor(left / SECOND));
  if (steps.includes('staking') && left < MINUTE) {
    throw new SettingsError('ends_at has passed, or is less than a minute away. Move it later.');
  }
  // The other half is for the faucet and the missions.
  if (steps.includes('staking') && budget > maxUint96 / 2n) {
    throw new SettingsError('rewards.weekly_budget adds up to more BP than can exist. Lower it.');
  }
  return { transactions: steps.length, gas, gasPrice, cost: gas * gasPrice, budget, now };
}
