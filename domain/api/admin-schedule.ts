import { z } from 'zod';
import { MAX_REASON_LENGTH } from '../contest/console.ts';
import { corrected } from './admin-moderation.ts';
import { editBase } from './edit-base.ts';
import { endpoint } from './endpoint.ts';
import { done, prose, serial } from './fields.ts';

const date = z.iso.datetime({ offset: true }).nullish();

export const editSchedule = endpoint({
  method: 'PATCH',
  path: '/api/admin/schedule',
  summary: 'Set or move the dates that are sent. Null removes one.',
  access: 'organiser',
  body: z.object({
    submissions_close_at: date,
    judging_starts_at: date,
    winners_at: date,
    reason: prose(MAX_REASON_LENGTH).optional(),
    base: editBase,
  }),
  reply: done,
});

export const letInLate = endpoint({
  method: 'POST',
  path: '/api/admin/projects/{id}/late-entry',
  summary: 'Let a project be submitted after submissions have closed, or take that back',
  access: 'organiser',
  params: z.object({ id: serial }),
  body: corrected.extend({ allowed: z.boolean() }),
  reply: done,
});
