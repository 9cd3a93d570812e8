import { z } from 'zod';
import { MOST_DRAWN } from '../limits.ts';
import { endpoint } from './endpoint.ts';
import { address, commaList, id, instant, listOf, pageOf, paging, serial, wei } from './fields.ts';
import { userCard } from './profiles.ts';
import { project } from './projects.ts';

/** `address` and `user_card` are the other side of the stake: the builder, or the scout. */
const stakeRow = z
  .object({ address, user_id: id.nullable(), staking_amount: wei, user_card: userCard.nullable() })
  .meta({ id: 'Stake' });

const stakeQuery = z.object({
  ...paging,
  order_by: z.literal('-staking_amount,id').optional(),
});

const historyEntry = z
  .object({
    id: z.string(),
    type: z.enum(['stake', 'unstake', 'claim', 'grant']),
    amount: wei,
    source: z
      .enum(['faucet', 'whitelist', 'mission'])
      .nullable()
      .meta({ description: 'What a grant was for, if this server ordered it.' }),
    pool: z
      .object({
        kind: z.int(),
        address,
        user_id: id.nullable().meta({ description: 'The builder, or the project’s owner.' }),
        username: z.string().nullable(),
        nickname: z.string().nullable(),
        project_name: z.string().nullable(),
        project_title: z.string().nullable(),
      })
      .nullable(),
    tx_hash: z.string().meta({ description: 'All zeros for an entry recovered from state.' }),
    block_number: z.int(),
    created_at: instant,
  })
  .meta({ id: 'StakingHistoryEntry' });

const addresses = commaList.pipe(z.array(address).max(MOST_DRAWN)).optional();

export const getPools = endpoint({
  method: 'GET',
  path: '/api/staking/pools',
  summary: 'The present figures of the pools at these addresses, in comma-separated lists',
  access: 'public',
  query: z.object({ builders: addresses, projects: addresses }),
  reply: listOf(
    z.object({
      kind: z.literal([0, 1]),
      address,
      weight: z.int(),
      apr: z.number(),
      build_index: z.number(),
      weekly_scores: z.array(z.number()).meta({ description: 'Eight weeks, oldest first.' }),
      backers: z.int(),
      total_staked: wei,
      indexed_block: z.int(),
    }),
  ),
});

export const getStakingDevs = endpoint({
  method: 'GET',
  path: '/api/staking/devs',
  summary: 'The builders that the signed-in user stakes on, largest first',
  access: 'user',
  query: stakeQuery,
  reply: pageOf(stakeRow),
});

export const getStakingProjects = endpoint({
  method: 'GET',
  path: '/api/staking/projects',
  summary: 'The projects that the signed-in user stakes on, largest first',
  access: 'user',
  query: stakeQuery,
  reply: pageOf(
    z.object({
      address,
      project_id: z.int(),
      staking_amount: wei,
      project_apr: z.number(),
      cover_image_url: z.string(),
      project,
    }),
  ),
});

export const getBackers = endpoint({
  method: 'GET',
  path: '/api/staking/backers',
  summary: 'Who stakes on the signed-in builder, largest first',
  access: 'user',
  query: stakeQuery,
  reply: pageOf(stakeRow),
});

export const getProjectBackers = endpoint({
  method: 'GET',
  path: '/api/staking/projects/{id}/backers',
  summary: 'Who stakes on a project, largest first',
  access: 'public',
  params: z.object({ id: serial }),
  query: stakeQuery,
  reply: pageOf(stakeRow),
});

export const getStakingHistory = endpoint({
  method: 'GET',
  path: '/api/staking/history',
  summary: "The signed-in user's grants, stakes, unstakes and claims, newest first",
  access: 'user',
  query: z.object(paging),
  reply: pageOf(historyEntry).extend({
    indexed_block: z.int().meta({ description: 'Nothing up to this block is missing.' }),
  }),
});

export const getEarnings = endpoint({
  method: 'GET',
  path: '/api/staking/earnings',
  summary: 'What the signed-in user’s stakes have earned, claimed or not: over time, and by pool',
  access: 'user',
  reply: z.object({
    timeline: z
      .array(z.object({ at: instant, staked: wei, earned: wei }))
      .meta({ description: 'Evenly spaced, from just before the first stake until now.' }),
    pools: z.array(z.object({ kind: z.literal([0, 1]), address, earned: wei })),
  }),
});
