import { z } from 'zod';
import { MAX_INVITATION_USES } from '../people/invitation.ts';
import { tidyLine } from '../people/profile.ts';
import { endpoint } from './endpoint.ts';
import { done, instant, pageOf, paging, prose, serial, wholeNumber } from './fields.ts';

const invitation = z.object({
  id: z.int(),
  code: z.string(),
  note: z.string(),
  uses: z.int(),
  max_uses: z.int(),
  expires_at: instant.nullable(),
  status: z.enum(['active', 'revoked', 'used_up', 'expired']),
});

const route = { path: '/api/admin/invitations', access: 'organiser' } as const;

export const getInvitations = endpoint({
  ...route,
  method: 'GET',
  summary: 'The invitation codes, the newest first',
  query: z.object(paging),
  reply: pageOf(invitation),
});

export const issueInvitation = endpoint({
  ...route,
  method: 'POST',
  summary: 'Issue an invitation code',
  body: z.object({
    note: prose(100, tidyLine).optional(),
    max_uses: wholeNumber(1, MAX_INVITATION_USES).optional().meta({ description: 'Or else 1.' }),
    valid_days: wholeNumber(1, 3650).optional().meta({ description: 'Or else for good.' }),
  }),
  reply: invitation,
});

export const revokeInvitation = endpoint({
  ...route,
  method: 'DELETE',
  path: '/api/admin/invitations/{id}',
  summary: 'Revoke a code. Those who joined with it stay.',
  params: z.object({ id: serial }),
  reply: done,
});
