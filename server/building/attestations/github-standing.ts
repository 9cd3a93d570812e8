import { and, eq, not } from 'drizzle-orm';
import { shortAddress } from '#domain/points/staking.ts';
import type { Refusal } from '#domain/refusals/refusal.ts';
import { DAY, SECOND } from '#domain/time.ts';
import { findGithubLink } from '#server/identity/connections/github-link.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { builderSubject } from '../onboarding/attestations.ts';
import { attestations } from '../onboarding/tables.ts';
import { relayedClaims } from './tables.ts';

export const MIN_GITHUB_AGE_DAYS = 30;

/** What the viewer's GitHub account lacks to vouch for their wallet. Null is nothing. */
export interface GithubStanding {
  githubId: number | undefined;
  link: Refusal | null;
  age: Refusal | null;
  unused: Refusal | null;
}

export async function readGithubStanding(
  db: Db,
  viewer: Viewer,
  now: number,
): Promise<GithubStanding> {
  const account = await findGithubLink(db, viewer.id);
  if (!account) {
    const link = 'needs_github';
    return { githubId: undefined, link, age: link, unused: link };
  }

  const { githubId, login, accountCreatedAt } = account;
  const subject = builderSubject(githubId);
  const attested = await db
    .select({ holder: attestations.holder })
    .from(attestations)
    .where(
      and(eq(attestations.subject, subject), not(isWallet(attestations.holder, viewer.address))),
    );
  const { holder, hasFailed } = relayedClaims;
  const underWay = await db
    .select({ holder })
    .from(relayedClaims)
    .where(
      and(
        eq(relayedClaims.subject, subject),
        not(isWallet(holder, viewer.address)),
        not(hasFailed),
      ),
    );
  const [other] = [...attested, ...underWay];
  const left = accountCreatedAt.getTime() + MIN_GITHUB_AGE_DAYS * DAY - now;
  return {
    githubId,
    link: null,
    age:
      left > 0
        ? {
            code: 'github_too_young',
            login,
            days: MIN_GITHUB_AGE_DAYS,
            seconds: Math.ceil(left / SECOND),
          }
        : null,
    unused: other
      ? { code: 'github_already_attested', login, wallet: shortAddress(other.holder) }
      : null,
  };
}
