import { z } from 'zod';
import { STEPS } from '../contest/turnout.ts';
import { endpoint } from './endpoint.ts';

const people = z.record(z.enum(STEPS), z.int());

export const getTurnout = endpoint({
  method: 'GET',
  path: '/api/admin/overview',
  summary: 'How many people first arrived, drew, staked, attested, joined and submitted, by day',
  access: 'organiser',
  reply: z.object({
    totals: people,
    days: z
      .array(z.object({ date: z.iso.date(), people }))
      .meta({ description: 'Every UTC day from the first step to today, oldest first.' }),
  }),
});
