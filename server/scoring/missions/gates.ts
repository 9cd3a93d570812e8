import { and, eq, not } from 'drizzle-orm';
import type { JourneyStep } from '#domain/refusals/scoring.ts';
import type { Period } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { readOnboardingStatus } from '#server/building/onboarding/status.ts';
import { readJoining } from '#server/contest/contests/is-builder.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Side } from './catalogue.ts';

/** Refuses until missions have started and the viewer has passed this side's onboarding. */
export async function requireOpen(
  db: Db,
  viewer: Viewer,
  side: Side,
  season: Period,
  now: number,
): Promise<void> {
  if (now < season.from) {
    throw new ApiError(403, {
      code: 'missions_not_started',
      at: new Date(season.from).toISOString(),
    });
  }
  if (side === 'builder' && (await readJoining(db, viewer.id)) === 'left')
    throw new ApiError(403, 'left_contest');
  const status = await readOnboardingStatus(db, viewer);
  const steps: Record<Side, [JourneyStep, boolean][]> = {
    builder: [
      ['builder_attestation', status.has_builder_attestation],
      ['whitelist', status.has_joined_whitelist],
      ['submission', status.has_submitted_project],
    ],
    community: [
      ['attestation', status.has_passed_contract_eligibility],
      ['faucet', status.has_faucet],
      ['stake', status.has_staked],
    ],
  };
  const left = steps[side].flatMap(([step, isPassed]) => (isPassed ? [] : step));
  if (left.length > 0) throw new ApiError(403, { code: 'missions_locked', steps: left });

  const banned = and(eq(builders.userId, viewer.id), builders.banned, not(builders.hasLeft));
  if ((await db.$count(builders, banned)) > 0) {
    throw new ApiError(403, 'banned_from_missions');
  }
}
