import { and, eq, not } from 'drizzle-orm';
import { LEFT_CONTEST } from '#domain/text/messages.ts';
import type { Period } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { hasLeftContest } from '#server/building/builders/whitelist.ts';
import { readOnboardingStatus } from '#server/building/onboarding/status.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Side } from './catalogue.ts';

const inWords = new Intl.ListFormat('en');

/** Refuses until missions have started and the viewer has passed this side's onboarding. */
export async function requireOpen(
  db: Db,
  viewer: Viewer,
  side: Side,
  season: Period,
  now: number,
): Promise<void> {
  if (now < season.from) {
    throw new ApiError(403, `Missions start on ${new Date(season.from).toUTCString()}.`);
  }
  if (side === 'builder' && (await hasLeftContest(db, viewer.id)))
    throw new ApiError(403, LEFT_CONTEST);
  const status = await readOnboardingStatus(db, viewer);
  const steps: Record<Side, Record<string, boolean>> = {
    builder: {
      'claim a Builder Attestation': status.has_builder_attestation,
      'join the whitelist': status.has_joined_whitelist,
      'submit a project': status.has_submitted_project,
    },
    community: {
      'claim an attestation': status.has_passed_contract_eligibility,
      'request the faucet': status.has_faucet,
      'stake on a builder or a project': status.has_staked,
    },
  };
  const left = Object.entries(steps[side]).flatMap(([step, isPassed]) => (isPassed ? [] : step));
  if (left.length > 0) throw new ApiError(403, `To open these missions, ${inWords.format(left)}.`);

  const banned = and(eq(builders.userId, viewer.id), builders.banned, not(builders.hasLeft));
  if ((await db.$count(builders, banned)) > 0) {
    throw new ApiError(403, 'The organiser has banned this account from the contest.');
  }
}
