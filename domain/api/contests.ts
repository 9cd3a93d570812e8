import { z } from 'zod';
import { brand } from './branding.ts';
import { endpoint } from './endpoint.ts';
import { address, id, instant, wei } from './fields.ts';
import { languages } from './languages.ts';

const network = z
  .object({
    chain_id: z.int(),
    name: z.string(),
    currency_symbol: z.string(),
    is_testnet: z.boolean(),
    explorer_url: z.string().nullable(),
    // Optional, because a device may hold a contest that was saved without it.
    public_rpc_urls: z.array(z.string()).optional().meta({ description: 'For wallets to keep.' }),
  })
  .meta({ id: 'Network' });

export const deployedContract = z
  .object({ network, address, abi: z.array(z.unknown()).readonly() })
  .meta({ id: 'Contract' });

export const schedule = z
  .object({
    submissions_close_at: instant.nullable(),
    judging_starts_at: instant.nullable(),
    winners_at: instant.nullable(),
  })
  .meta({ id: 'Schedule' });

export const contest = z
  .object({
    id: z.int(),
    name: z.string(),
    title: z.string(),
    stage: z.enum(['ongoing', 'ended']),
    content: z.string().meta({ description: 'Campaign text, as a JSON string.' }),
    started_at: instant,
    ended_at: instant,
    // Optional, because a device may hold a contest that was saved without it.
    schedule: schedule.optional(),
    user_directory_uuid: id,
    has_joined_whitelist: z.boolean(),
    has_left_contest: z.boolean().meta({ description: 'This wallet cannot be a builder again.' }),
    target_contract_id: z.int(),
    organization_id: z.int(),
    group_id: z.int(),
    voyage_id: z.int(),
    max_submissions: z.int(),
    tracks: z.array(z.object({ id: z.int(), title: z.string(), name: z.string() })),
    statistics: z.object({
      total_devs: z.int(),
      total_projects: z.int(),
      projects_by_track: z.record(z.string(), z.int()),
      total_staked: wei,
      indexed_block: z.int(),
    }),
    prize: z.number().nullable(),
    // Always sent. A device may hold a contest that was saved without it.
    brand: brand.optional(),
    languages: languages.optional(),
    is_feed_enabled: z.boolean(),
    contest_program_enabled: z.boolean(),
    is_invite_only: z.boolean(),
    is_demo: z.boolean(),
    award_stage: z
      .enum(['offered', 'published'])
      .nullable()
      .meta({ description: 'Null while the contest has no awards.' }),
    moderation_version: z.int().meta({ description: 'Rises with each action of an organiser.' }),
    erasure_version: z.int().meta({ description: 'Changes when anything is deleted or hidden.' }),
    banner_post_id: id.optional().meta({ description: 'The announcement to show as a banner.' }),
    stake_contract: deployedContract,
    getter_contract: deployedContract,
    project_getter_contract: deployedContract,
    points_contract: deployedContract,
  })
  .meta({ id: 'Contest' });

export const getContest = endpoint({
  method: 'GET',
  path: '/api/contests/current',
  summary: 'The contest that this server runs',
  access: 'public',
  reply: contest,
});
