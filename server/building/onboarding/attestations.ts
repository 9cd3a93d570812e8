import { eq } from 'drizzle-orm';
import { type Address, type Hex, keccak256, stringToHex } from 'viem';
import { findGithubLink } from '#server/identity/connections/github-link.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import type { Db } from '#server/platform/db/database.ts';
import { attestations } from './tables.ts';

/** As the Attestation contract numbers them. */
export const ATTESTATION_KIND = { builder: 0, backer: 1 } as const;

export type AttestationKind = keyof typeof ATTESTATION_KIND;

type Attestation = typeof attestations.$inferSelect;

/** The contract attests a subject once, so a GitHub account vouches for one wallet. */
export function builderSubject(githubId: number): Hex {
  return keccak256(stringToHex(`github:${githubId}`));
}

export function backerSubject(wallet: Address): Hex {
  return keccak256(wallet);
}

export async function readAttestations(
  db: Db,
  holder: Address | null,
): Promise<Record<AttestationKind, Attestation | undefined>> {
  const held = await db.select().from(attestations).where(isWallet(attestations.holder, holder));
  return {
    builder: held.find(({ kind }) => kind === ATTESTATION_KIND.builder),
    backer: held.find(({ kind }) => kind === ATTESTATION_KIND.backer),
  };
}

/** The Builder Attestation of the user's GitHub account, whichever wallet holds it. */
export async function findVouching(db: Db, userId: string): Promise<Attestation | undefined> {
  const link = await findGithubLink(db, userId);
  if (!link) return undefined;
  const ofAccount = eq(attestations.subject, builderSubject(link.githubId));
  return (await db.select().from(attestations).where(ofAccount))[0];
}
