import type { Address, Hex } from 'viem';
import { HOUR, SECOND } from '#domain/time.ts';
import { type Chain, operatorOf } from '#server/platform/chain/connect.ts';

const SIGNATURE_LIFETIME = HOUR;

const TYPES = {
  Claim: [
    { name: 'to', type: 'address' },
    { name: 'kind', type: 'uint8' },
    { name: 'subject', type: 'bytes32' },
    { name: 'deadline', type: 'uint256' },
  ],
} as const;

export interface Claim {
  to: Address;
  kind: number;
  subject: Hex;
}

type SignedClaim = Claim & { deadline: number; signature: Hex };

/** The operator's word that `to` may have the attestation, for an hour from `now`. */
export async function signClaim(chain: Chain, claim: Claim, now: number): Promise<SignedClaim> {
  const deadline = Math.floor((now + SIGNATURE_LIFETIME) / SECOND);
  const signature = await operatorOf(chain).signTypedData({
    domain: {
      name: 'Buildstake Attestation',
      version: '1',
      chainId: chain.network.chain_id,
      verifyingContract: chain.deployment.attestation,
    },
    types: TYPES,
    primaryType: 'Claim',
    message: { ...claim, deadline: BigInt(deadline) },
  });
  return { ...claim, deadline, signature };
}

/** The arguments of `Attestation.claim`. */
export function claimArgs(signed: SignedClaim): readonly [Address, number, Hex, bigint, Hex] {
  return [signed.to, signed.kind, signed.subject, BigInt(signed.deadline), signed.signature];
}
