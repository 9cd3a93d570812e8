import { eq } from 'drizzle-orm';
import { getterAbi } from '#domain/abi/getter.ts';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import type { Contest } from '#domain/api/types.ts';
import { bannerPostId } from '#server/feed/posts/tables.ts';
import { erasureVersion } from '#server/overview/erasures/tables.ts';
import { indexedBlock } from '#server/platform/chain/checkpoints.ts';
import { onlyRow } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { stakeTotals } from '#server/points/staking/tables.ts';
import { awardStage } from '#server/scoring/awards/tables.ts';
import { moderationVersion } from '../audit/audit.ts';
import { readBrand } from '../branding/read-brand.ts';
import { readLanguages } from '../languages/settings.ts';
import { readLengths, trackList } from '../lists/lengths.ts';
import { scheduleOf, stageAt } from './contest-row.ts';
import { contests } from './tables.ts';

/** As a visitor sees it. */
export async function readContest({ db, chain, clock }: Services): Promise<Contest> {
  const { contest, staked, block, moderated, erased, banner, awarding } = onlyRow(
    await db
      .select({
        contest: contests,
        staked: stakeTotals.staked,
        block: indexedBlock,
        moderated: moderationVersion,
        erased: erasureVersion,
        banner: bannerPostId(clock.now()),
        awarding: awardStage,
      })
      .from(contests)
      .leftJoin(stakeTotals, eq(stakeTotals.id, contests.id)),
  );
  const trackLists = contest.tracks.map(({ id }) => trackList(id));
  const lengthOf = await readLengths(db, ['builders', 'projects', ...trackLists]);
  const { network } = chain;
  const { id, deployment } = contest;

  return {
    id,
    name: contest.name,
    title: contest.title,
    stage: stageAt(contest, clock.now()),
    content: contest.content,
    started_at: contest.startedAt.toISOString(),
    ended_at: contest.endedAt.toISOString(),
    schedule: scheduleOf(contest),
    user_directory_uuid: contest.directoryUuid,
    has_joined_whitelist: false,
    has_left_contest: false,
    // A contest is its own organisation, group and voyage, with one attestation contract.
    target_contract_id: id,
    organization_id: id,
    group_id: id,
    voyage_id: id,
    max_submissions: contest.maxSubmissions,
    tracks: contest.tracks,
    statistics: {
      total_devs: lengthOf('builders'),
      total_projects: lengthOf('projects'),
      projects_by_track: Object.fromEntries(
        contest.tracks.map((track) => [track.id, lengthOf(trackList(track.id))]),
      ),
      total_staked: String(staked ?? 0n),
      indexed_block: block,
    },
    prize: contest.prize,
    brand: await readBrand(db),
    languages: await readLanguages(db),
    is_feed_enabled: contest.isFeedEnabled,
    contest_program_enabled: contest.isProgramEnabled,
    is_invite_only: contest.isInviteOnly,
    is_demo: contest.isDemo,
    award_stage: awarding,
    moderation_version: moderated,
    erasure_version: erased,
    ...(banner && { banner_post_id: banner }),
    stake_contract: { network, address: deployment.staking, abi: stakingAbi },
    getter_contract: { network, address: deployment.builderGetter, abi: getterAbi },
    project_getter_contract: { network, address: deployment.projectGetter, abi: getterAbi },
    points_contract: { network, address: deployment.points, abi: pointsAbi },
  };
}
