import { z } from 'zod';
import { STATUSES, type Status } from '../scoring/status.ts';
import { endpoint } from './endpoint.ts';
import { address, id, instant } from './fields.ts';

export const status = z.enum(Object.keys(STATUSES) as Status[]).meta({ id: 'Status' });

export const place = z.object({
  status,
  rank: z.int().nullable().meta({ description: 'Shared in a tie. Null unless competing.' }),
});

const standings = z.object({
  ranked: z.int().meta({ description: 'How many have a rank.' }),
  places: z.record(z.string(), place).meta({ description: 'By the address of the pool.' }),
  leaders: z.array(
    z.object({
      rank: z.int(),
      address,
      user_id: id
        .nullable()
        .meta({ description: 'The builder, or the project’s owner, unless deleted.' }),
      name: z.string(),
      slug: z
        .string()
        .nullable()
        .meta({ description: 'Username or project name, unless deleted.' }),
    }),
  ),
  settlement: z.object({ version: z.int(), settled_at: instant }).nullable(),
});

export const getStandings = endpoint({
  method: 'GET',
  path: '/api/standings',
  summary: 'Ranks and statuses as the sheets have them: as settled, or else as they are now',
  access: 'public',
  query: z.object({
    of: z.enum(['builders', 'projects']).default('builders'),
    pool: address.optional().meta({ description: 'Leaves only this one in `places`.' }),
  }),
  reply: standings,
});
