import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { address, id, pageOf, paging, text, wei } from './fields.ts';
import { place } from './standings.ts';

const monday = z.iso.date();

/** A person or a project, under today's name. */
const entrant = z.object({
  address,
  name: z.string(),
  slug: z.string().nullable().meta({ description: 'Username or project name, unless deleted.' }),
  user_id: id.nullable().meta({ description: 'Of a project: its owner.' }),
  avatar: z.string().nullable().meta({ description: 'Of a project: its owner’s.' }),
});

const row = entrant
  .extend({
    ...place.shape,
    score: z.number(),
    movement: z
      .int()
      .nullable()
      .meta({ description: 'Ranks gained since the week before. Null without a rank in both.' }),
    would_rank: z
      .int()
      .nullable()
      .meta({ description: 'Of a scout who lacks only a linked GitHub account.' }),
  })
  .meta({ id: 'LeaderboardRow' });

export const getLeaderboard = endpoint({
  method: 'GET',
  path: '/api/leaderboards/{board}',
  summary: 'Those who have a rank, best first, by the figure that decides the results',
  access: 'public',
  params: z.object({ board: z.enum(['scouts', 'builders', 'projects']) }),
  query: z.object({ ...paging, period: z.enum(['overall', 'week']).default('overall') }),
  reply: pageOf(row).extend({
    mine: z.array(row).meta({ description: 'The viewer’s own rows, with a rank or without.' }),
    week_start: monday.nullable().meta({ description: 'The newest week that the board counts.' }),
    is_settled: z.boolean(),
  }),
});

const pick = entrant.extend({
  kind: z.int().meta({ description: '0 for a builder’s pool, 1 for a project’s.' }),
  held: wei.meta({ description: 'The least that was staked on it in the week, in wei.' }),
  is_own: z.boolean().meta({ description: 'The scout’s own or their team’s, so left out.' }),
  share: z.number(),
  score: z.number().nullable().meta({ description: 'Null if the week is unread: it earns 0.' }),
  index_before: z.number().nullable(),
  points: z.number(),
});

export const getScoutScore = endpoint({
  method: 'GET',
  path: '/api/leaderboards/scouts/{id}',
  summary: 'A scout’s score, week by week and pool by pool',
  access: 'public',
  params: z.object({ id: text(64).meta({ description: 'A user’s id or username.' }) }),
  reply: z
    .object({
      user_id: id,
      score: z.number().meta({ description: 'The sum of the points of the complete weeks.' }),
      rules_version: z.int(),
      weeks: z
        .array(
          z.object({
            week_start: monday,
            status: z.enum(['under_way', 'provisional', 'frozen']),
            points: z.number(),
            pools: z.array(pick),
          }),
        )
        .meta({ description: 'The contest’s whole weeks so far, oldest first.' }),
    })
    .meta({ id: 'ScoutScore' }),
});
