import type { MissionTask } from '#domain/api/types.ts';
import { said } from '#domain/language/t.ts';
import { BP } from '#domain/points/staking.ts';
import { DAU_THRESHOLD, GROWTH_DAYS, WEEKLY_REWARD_TARGET } from '#domain/scoring/missions.ts';
import { formatAmount } from '#domain/text/display.ts';
import type { Period } from '#domain/time.ts';
import type { TaskName } from './catalogue.ts';
import type { Facts, ProjectFacts, Since } from './facts.ts';

type Progress = Pick<MissionTask, 'value' | 'missing'>;

interface Case {
  facts: Facts;
  /** The mission's week, or the whole season. A task that is done after it is done too late. */
  period: Period;
  project?: ProjectFacts;
}

const CENT = BP / 100n;

function step(since: Since | number, { to }: Period, missing: string): Progress {
  const isDone = since !== null && since !== undefined && Number(since) < to;
  return { value: null, missing: isDone ? null : missing };
}

function rewards({ facts, period }: Case, advice: (left: string) => string): Progress {
  const claimed = facts.rewards
    .filter(({ at }) => at.getTime() >= period.from && at.getTime() < period.to)
    .reduce((sum, { amount }) => sum + amount, 0n);
  const left = WEEKLY_REWARD_TARGET - claimed;
  // Rounded up, so that a last wei does not read as 0.00.
  return {
    value: String(claimed),
    missing: left > 0n ? advice(formatAmount(left + CENT - 1n)) : null,
  };
}

function growth(project: ProjectFacts | undefined): Progress {
  const days = Math.min(project?.activeDays ?? 0, GROWTH_DAYS);
  const value = JSON.stringify([days, GROWTH_DAYS]);
  if (!project)
    return { value, missing: said('Stake on a project. Stakes on builders do not count here.') };
  if (days === GROWTH_DAYS) return { value, missing: null };
  const needs = { title: project.title, days: GROWTH_DAYS - days, callers: DAU_THRESHOLD };
  const missing =
    needs.days === 1
      ? said(
          '“{title}” needs 1 more day on which more than {callers} wallets outside its team call its verified contracts.',
          needs,
        )
      : said(
          '“{title}” needs {days} more days on which more than {callers} wallets outside its team call its verified contracts.',
          needs,
        );
  return { value, missing };
}

/** Goes by the furthest of the projects that the scout staked on in time. */
function scouting({ projects }: Facts): Progress {
  const inTime = projects.filter(({ isStakedLate }) => !isStakedLate);
  const progress = growth(inTime.toSorted((a, b) => b.activeDays - a.activeDays)[0]);
  const late = projects.find(({ isStakedLate }) => isStakedLate);
  if (!late || !progress.missing) return progress;
  const reason = said('“{title}” had its {days} days before you staked on it.', {
    title: late.title,
    days: GROWTH_DAYS,
  });
  const advice =
    inTime.length > 0 ? progress.missing : said('Stake on a project that has yet to reach them.');
  return { ...progress, missing: `${reason} ${advice}` };
}

/** A task is completed when nothing is missing. */
export const TASKS: Record<TaskName, (given: Case) => Progress> = {
  claim_builder_attestation: ({ facts, period }) =>
    step(facts.attestedSince, period, said('Claim your Builder Attestation.')),
  submit_project: ({ facts, period }) =>
    step(facts.projects[0]?.submittedAt, period, said('Submit a project to the contest.')),
  deploy_demo_contract: ({ facts, period }) =>
    step(
      facts.demoContractSince,
      period,
      said('Deploy the demo contract, then verify its address here.'),
    ),

  deploy_project_contract: ({ project, period }) =>
    step(
      project?.contractSince,
      period,
      said('Add a contract to the project’s on-chain links, and verify it.'),
    ),
  project_be_staked: ({ project, period }) =>
    step(project?.stakedSince, period, said('Nobody has staked on this project yet.')),
  dau_gt_10_achieved: ({ project }) => growth(project),

  weekly_earned_building_rewards: (given) =>
    rewards(given, (left) =>
      said(
        'Claim {left} BP more of building rewards within the week, with your wallet or a project’s.',
        { left },
      ),
    ),

  claim_backer_attestation: ({ facts, period }) =>
    step(facts.attestedSince, period, said('Claim your Backer Attestation.')),
  stake_on_builder_or_project: ({ facts, period }) =>
    step(facts.stakingSince, period, said('Stake on a builder or a project.')),
  weekly_earned_staking_rewards: (given) =>
    rewards(given, (left) =>
      said('Claim {left} BP more of staking rewards within the week.', { left }),
    ),

  staked_project_growth_progress: ({ facts }) => scouting(facts),
};
