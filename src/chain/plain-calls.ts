// The transactions besides staking that a builder or scout may pay for.
import { encodeFunctionData, getContractAddress, type Hex } from 'viem';
import { getGasPrice } from 'viem/actions';
import { attestationAbi } from '#domain/abi/attestation.ts';
import { DEMO_CONTRACT_BYTECODE } from '#domain/abi/demo-bytecode.ts';
import type { Network, ReplyOf } from '#domain/api/types.ts';
import type { Address } from '#domain/points/staking.ts';
import type { PlainCall, TrackedTransaction } from '#domain/points/transaction.ts';
import { clientFor } from './client.ts';

/** Several claims' worth, for a wallet that holds no positions. */
const GAS_FOR_CLAIMS = 2_000_000n;

type Signed = ReplyOf<'POST /api/campaign/campaigns/{id}/claim-nfts/{nft}/'>['params'];

export function attestCall(contract: Address, signed: NonNullable<Signed>): PlainCall {
  const { to, kind, subject, deadline, signature } = signed;
  const args = [to, kind, subject as Hex, BigInt(deadline), signature as Hex] as const;
  const data = encodeFunctionData({ abi: attestationAbi, functionName: 'claim', args });
  return { type: 'attest', to: contract, data };
}

export const DEPLOY_DEMO: PlainCall = { type: 'deploy', data: DEMO_CONTRACT_BYTECODE };

/** It depends on the sender and the nonce alone, so it holds for a sped-up deployment too. */
export function deployedAt({ from, nonce }: TrackedTransaction): Address {
  return getContractAddress({ from, nonce: BigInt(nonce) });
}

export async function sendGasCall(network: Network, to: Address): Promise<PlainCall> {
  return { type: 'sendGas', to, value: GAS_FOR_CLAIMS * (await getGasPrice(clientFor(network))) };
}
