// The console's routes for prize credit, and for what has been paid.

import { z } from 'zod';
import { MAX_PRIZE_TOTAL, MAX_REFERENCE_LENGTH } from '../contest/console.ts';
import { corrected, searching } from './admin-moderation.ts';
import { endpoint } from './endpoint.ts';
import {
  address,
  done,
  id,
  instant,
  integer,
  namedUser,
  pageOf,
  prose,
  serial,
  text,
  wei,
} from './fields.ts';
import { payment } from './missions.ts';
import { problem } from './problem.ts';
import { status } from './standings.ts';

const change = { method: 'POST', access: 'organiser', reply: done } as const;
const read = { method: 'GET', access: 'organiser' } as const;

export const getPrizeTotals = endpoint({
  ...read,
  path: '/api/admin/prizes',
  summary: 'What the missions may cost, what is owed and what has been paid',
  reply: z.object({
    cost: z.object({
      expected: z.number(),
      greatest: z.number(),
      basis: z.string(),
      warning: z.string().nullable(),
    }),
    owed: wei,
    paid: wei,
    due: wei,
    payable: wei.meta({ description: 'What is due to those who have given an address.' }),
    is_settled: z.boolean(),
  }),
});

export const getCredits = endpoint({
  ...read,
  path: '/api/admin/credits',
  summary: 'The prize ledger, newest first. `flagged` leaves what was granted or voided.',
  query: searching,
  reply: pageOf(
    z.object({
      user: namedUser,
      credit: z.string().meta({ description: 'The id of a mission, or of a grant.' }),
      amount: z.int(),
      is_granted: z.boolean(),
      voided: z.boolean(),
      note: z.string().nullable(),
      at: instant,
    }),
  ),
});

export const grantCredit = endpoint({
  ...change,
  path: '/api/admin/people/{id}/credits',
  summary: 'Grant prize credit. To undo that, void it.',
  creates: true,
  params: z.object({ id }),
  body: corrected.extend({
    amount: integer(1, MAX_PRIZE_TOTAL),
  }),
});

export const voidCredit = endpoint({
  ...change,
  path: '/api/admin/people/{id}/credits/voiding',
  summary: 'Void one prize credit, or take that back',
  params: z.object({ id }),
  body: corrected.extend({ credit: text(200), voided: z.boolean() }),
});

export const getPayees = endpoint({
  ...read,
  path: '/api/admin/payments',
  summary: 'Whoever is owed a share or has been paid. `flagged` leaves those with something due.',
  query: searching,
  reply: pageOf(
    z.object({
      user_id: id,
      username: z.string(),
      status,
      address: address.nullable(),
      owed: wei,
      due: wei,
      overpaid: wei.meta({ description: 'After an amendment made the share smaller.' }),
      payments: z.array(payment),
    }),
  ),
});

export const markPaid = endpoint({
  ...change,
  path: '/api/admin/payments',
  summary: 'Record that you paid what is due to one person, or to everyone who has an address',
  body: z.object({
    user_id: id.optional(),
    amount: wei.max(78).meta({ description: 'What you paid in all. It must be what is due.' }),
    reference: prose(MAX_REFERENCE_LENGTH)
      .min(1, problem('empty'))
      .meta({ description: 'Such as a transaction’s hash. The payee sees it.' }),
  }),
});

export const unmarkPaid = endpoint({
  ...change,
  path: '/api/admin/payments/{id}/undo',
  summary: 'Take back a mark for paid',
  params: z.object({ id: serial }),
  body: corrected,
});
