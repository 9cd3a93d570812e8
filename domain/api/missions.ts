import { z } from 'zod';
import { MAX_LINK_LENGTH } from '../building/project.ts';
import { endpoint } from './endpoint.ts';
import {
  address,
  instant,
  intentHeaders,
  pageOf,
  paging,
  serial,
  signature,
  text,
  wei,
} from './fields.ts';
import { status } from './standings.ts';

export const missionTask = z
  .object({
    id: z.string(),
    name: z.enum([
      'weekly_earned_building_rewards',
      'deploy_project_contract',
      'dau_gt_10_achieved',
      'project_be_staked',
      'claim_builder_attestation',
      'submit_project',
      'deploy_demo_contract',
      'claim_backer_attestation',
      'stake_on_builder_or_project',
      'weekly_earned_staking_rewards',
      'staked_project_growth_progress',
    ]),
    completed: z.boolean(),
    value: z
      .string()
      .nullable()
      .meta({ description: 'Wei for weekly rewards; the JSON `[current, target]` for days.' }),
    missing: z.string().nullable().meta({ description: 'What a pending task still needs.' }),
  })
  .meta({ id: 'MissionTask' });

export const mission = z
  .object({
    id: z.string(),
    mission: z.object({
      name: z.enum([
        'builder_weekly_building_milestone',
        'builder_growth',
        'builder_starter',
        'community_weekly_staking_milestone',
        'community_most_valuable_scout',
      ]),
      rewards: z.int().meta({ description: 'Whole units of the prize.' }),
      bp_reward: wei,
    }),
    display_status: z.enum(['Ongoing', 'Claimable', 'Claimed', 'Expired']),
    week_start: z.iso.date().nullable(),
    expires_at: instant.meta({
      description: 'The last moment to finish it or, once done, to claim.',
    }),
    prize_credited: z.int().nullable().meta({ description: 'Null until it is claimed.' }),
    prize_held: z.boolean().meta({ description: 'Claimed, and waiting for a GitHub account.' }),
    prize_note: z.string().nullable().meta({ description: 'Why less than `rewards` is credited.' }),
    tasks: z.array(missionTask),
  })
  .meta({ id: 'Mission' });

const missionPage = pageOf(mission).extend({ total_pages: z.int() });
const listQuery = z.object({ ...paging, contest_name: text(100).optional() });
const byId = z.object({ id: text(200) });

export const getMissionStart = endpoint({
  method: 'GET',
  path: '/api/missions/start-time',
  summary: 'When missions open',
  access: 'public',
  reply: z.object({
    has_started: z.boolean(),
    start_time: instant,
    not_offered: z
      .array(z.string())
      .meta({ description: 'The missions that are set to pay nothing.' }),
  }),
});

export const getBuilderMissions = endpoint({
  method: 'GET',
  path: '/api/missions/builder',
  summary:
    'A builder’s missions for one submitted project; without `project_id`, their first that is not banned, if any',
  access: 'user',
  query: listQuery.extend({ project_id: serial.optional() }),
  reply: missionPage,
});

export const getCommunityMissions = endpoint({
  method: 'GET',
  path: '/api/missions/community',
  summary: 'A scout’s missions',
  access: 'user',
  query: listQuery,
  reply: missionPage,
});

export const getMissionTask = endpoint({
  method: 'GET',
  path: '/api/missions/tasks/{id}',
  summary: 'Check one task, a builder’s or a scout’s, against the chain as it is now',
  access: 'user',
  params: byId,
  reply: missionTask,
});

export const claimMission = endpoint({
  method: 'POST',
  path: '/api/missions/{id}/claim',
  summary: 'Claim a completed mission. It pays once, however often this is sent.',
  access: 'user',
  params: byId,
  headers: intentHeaders,
  reply: mission,
});

export const verifyDemoContract = endpoint({
  method: 'POST',
  path: '/api/contracts/verify-demo',
  summary: 'Check that your wallet, or the project’s, deployed this copy of the demo contract',
  access: 'user',
  rate: 'lookup',
  body: z.object({
    project_id: serial,
    task_id: text(200).optional(),
    contract_address: text(MAX_LINK_LENGTH),
  }),
  reply: z.object({ result: z.boolean(), reason: z.string().nullable() }),
});

export const getPrizes = endpoint({
  method: 'GET',
  path: '/api/missions/prizes',
  summary: 'What the prize ledger holds for the signed-in user, in whole units of the prize',
  access: 'user',
  reply: z.object({
    builder_earned_rewards: z.int(),
    community_earned_rewards: z.int(),
    granted_rewards: z.int().meta({ description: 'By an organiser.' }),
    cap: z.int().nullable().meta({ description: 'The most credit that counts for one person.' }),
    held_rewards: z.int().meta({ description: 'Waiting for an eligible GitHub account.' }),
    total_earned: z.int().meta({ description: 'By everyone who is owed. It can pass the pool.' }),
    pool_left: z.int(),
    awarded: wei.meta({ description: 'The user’s parts of published awards, with 18 decimals.' }),
    share: wei.meta({ description: 'What the user is to be paid, awards too, with 18 decimals.' }),
    is_settled: z.boolean().meta({ description: 'Until then, `share` can change.' }),
  }),
});

export const payment = z.object({
  id: z.int(),
  amount: wei,
  reference: z.string(),
  paid_at: instant,
});

const payoutAddress = z.object({
  status,
  has_contact: z.boolean().meta({ description: 'The organiser has a way to reach the user.' }),
  payments: z.array(payment).meta({ description: 'What an organiser has marked as paid.' }),
  address: address.nullable(),
  is_needed: z.boolean().meta({ description: 'The user has a share, and no address.' }),
  is_final: z.boolean().meta({ description: 'The organiser has it to pay a settled share to.' }),
});

export const getPayoutAddress = endpoint({
  method: 'GET',
  path: '/api/missions/payout-address',
  summary: 'Whether and where the signed-in user’s prizes are to be paid, and what has been',
  access: 'user',
  reply: payoutAddress,
});

export const setPayoutAddress = endpoint({
  method: 'POST',
  path: '/api/missions/payout-address',
  summary: 'Say where your prizes are to be paid, with a `confirmation` or a `signature`',
  access: 'user',
  // A ban after the settlement takes no share away.
  despiteBan: true,
  needsProof: true,
  rate: 'lookup',
  body: z.object({
    address,
    confirmation: address.optional().meta({ description: 'The address again.' }),
    signature: signature.optional().meta({
      description:
        'The address’s, of `payoutMessage` in `domain/scoring/prizes.ts`. The wallet of an account or a project needs it.',
    }),
  }),
  reply: payoutAddress,
});
