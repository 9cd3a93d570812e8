// The console's routes for a later end, and for the organisers.

import { z } from 'zod';
import { MAX_REASON_LENGTH } from '../contest/console.ts';
import { endpoint } from './endpoint.ts';
import { address, done, instant, listOf, namedUser, prose, wei } from './fields.ts';
import { problem } from './problem.ts';

const change = { method: 'POST', access: 'organiser', reply: done } as const;
const read = { method: 'GET', access: 'organiser' } as const;

const reason = prose(MAX_REASON_LENGTH).refine((typed) => typed !== '', problem('required'));
const ends_at = z.iso.datetime({ offset: true }).meta({ description: 'Taken to the second.' });

export const getExtension = endpoint({
  ...read,
  path: '/api/admin/extension',
  summary: 'What a later end would do, or why the contracts would refuse it. It changes nothing.',
  query: z.object({ ends_at }),
  reply: z.object({
    ends_at: instant,
    former_end: instant.meta({ description: 'It may be ordered, and not on the chain yet.' }),
    added_rewards: wei.meta({ description: 'The BP that are minted for the added time.' }),
    added_weeks: z.int().meta({ description: 'Of the weekly missions.' }),
    added_prize: z
      .object({ builder: z.int(), community: z.int() })
      .meta({ description: 'The prize credit that those weeks offer one person.' }),
    claims_close_at: instant,
  }),
});

export const extendContest = endpoint({
  ...change,
  path: '/api/admin/extension',
  summary: 'Move the end later. A job sends the transaction.',
  body: z.object({ ends_at, reason }),
});

export const getOrganisers = endpoint({
  ...read,
  path: '/api/admin/organisers',
  summary: 'The wallets that may use the console, with their accounts',
  reply: listOf(z.object({ address, user: namedUser.nullable() })),
});

export const setOrganiser = endpoint({
  ...change,
  path: '/api/admin/organisers',
  summary: 'Add or remove an organiser. One who has signed in must remain.',
  needsProof: true,
  body: z.object({ address, organiser: z.boolean(), reason }),
});
