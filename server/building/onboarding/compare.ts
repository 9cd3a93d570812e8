import { eq } from 'drizzle-orm';
import { zeroHash } from 'viem';
import { attestationAbi as abi } from '#domain/abi/attestation.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Deployment } from '#server/platform/chain/connect.ts';
import type { Difference } from '#server/platform/chain/events.ts';
import type { ReadState } from '#server/platform/chain/read-together.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ATTESTATION_KIND, backerSubject, builderSubject } from './attestations.ts';
import { attestations } from './tables.ts';

/** The contract does not say whom a token attests: it is the linked account, if that is attested. */
export async function compareAttestations(
  db: Db,
  read: ReadState,
  { attestation: address }: Deployment,
): Promise<Difference[]> {
  const mirrored = await db.select().from(attestations);
  const [minted] = await read({ address, abi, functionName: 'totalSupply' }, [[]]);
  if (Number(minted) <= mirrored.length) return [];

  const people = await db
    .select({ to: users.address, githubId: githubAccounts.githubId })
    .from(users)
    .leftJoin(githubAccounts, eq(githubAccounts.userId, users.id));
  const held = new Set(mirrored.map(({ holder, kind }) => holder + kind));
  const taken = new Set(mirrored.map(({ subject }) => subject));
  const { builder, backer } = ATTESTATION_KIND;
  const claims = people
    .flatMap(({ to, githubId }) =>
      to
        ? [
            { to, kind: builder, subject: githubId ? builderSubject(githubId) : zeroHash },
            { to, kind: backer, subject: backerSubject(to) },
          ]
        : [],
    )
    .filter(({ to, kind }) => !held.has(to + kind));
  const byHolder = claims.map(({ to, kind }) => [to, kind] as const);
  const tokens = await read({ address, abi, functionName: 'tokenOf' }, byHolder);
  const missed = claims
    .map((claim, place) => ({ ...claim, tokenId: tokens[place] ?? 0n }))
    .filter(({ tokenId }) => tokenId > 0n);
  const bySubject = missed.map(({ subject, kind }) => [subject, kind] as const);
  const isAttested = await read({ address, abi, functionName: 'attested' }, bySubject);
  return missed.map(({ subject, ...claim }, place) => ({
    eventName: 'Attested',
    args: { ...claim, subject: isAttested[place] && !taken.has(subject) ? subject : zeroHash },
    note: `${claim.to} holds attestation ${claim.tokenId}.`,
  }));
}
