// The console's routes for answering a request for help. Each change needs a reason.

import { z } from 'zod';
import { correction } from './account.ts';
import { corrected, person } from './admin-moderation.ts';
import { placeRequest } from './connections.ts';
import { endpoint } from './endpoint.ts';
import {
  address,
  done,
  id,
  instant,
  listOf,
  namedUser,
  pageOf,
  paging,
  serial,
  wei,
} from './fields.ts';
import { project } from './projects.ts';

const change = { method: 'POST', access: 'organiser', reply: done } as const;
const read = { method: 'GET', access: 'organiser' } as const;

const askedPlace = placeRequest.extend({ from: namedUser, to: namedUser });

export const getPerson = endpoint({
  ...read,
  path: '/api/admin/people/{id}',
  summary: 'One person, with the latest 100 of each of their lists',
  params: z.object({ id }),
  reply: person.extend({
    created_at: instant,
    details: z.array(z.object({ label: z.string(), value: z.string() })),
    place_request: askedPlace.nullable(),
    projects: z.array(project),
    stakes: z.array(z.object({ id: z.int(), address, name: z.string().nullable(), amount: wei })),
    claims: z.array(
      z.object({
        mission_id: z.string(),
        bp: wei,
        prize_credited: z.int(),
        prize_held: z.boolean(),
        voided: z
          .boolean()
          .meta({ description: 'Nothing is credited then, and the note says why.' }),
        prize_note: z.string().nullable(),
        claimed_at: instant,
      }),
    ),
    corrections: z.array(correction),
    transactions: z.array(
      z.object({ id: z.string(), type: z.string(), amount: wei, created_at: instant }),
    ),
  }),
});

export const getPlaceRequests = endpoint({
  ...read,
  path: '/api/admin/place-requests',
  summary: 'The open requests to move a place from a lost wallet, oldest first',
  reply: listOf(askedPlace),
});

export const decidePlace = endpoint({
  ...change,
  path: '/api/admin/people/{id}/place',
  summary: 'Move the place that this account asked for, or else decline or undo that',
  params: z.object({ id }),
  body: corrected.extend({ moved: z.boolean() }),
});

const week = {
  ...change,
  body: corrected.extend({
    week_start: z.iso.date(),
    undo: z.boolean().optional().meta({ description: 'Puts back the score that it had at first.' }),
  }),
} as const;

export const rereadBuilderWeek = endpoint({
  ...week,
  path: '/api/admin/people/{id}/reread',
  summary: 'Have a builder’s week read again, even a frozen one',
  params: z.object({ id }),
});

export const rereadProjectWeek = endpoint({
  ...week,
  path: '/api/admin/projects/{id}/reread',
  summary: 'Have a project’s week read again, even a frozen one',
  params: z.object({ id: serial }),
});

export const changeTrack = endpoint({
  ...change,
  path: '/api/admin/projects/{id}/track',
  summary: 'Move a submitted project to another track',
  params: z.object({ id: serial }),
  body: corrected.extend({ track_id: serial }),
});

export const withdrawProject = endpoint({
  ...change,
  path: '/api/admin/projects/{id}/withdrawal',
  summary: 'Withdraw a submitted project, or reinstate it',
  params: z.object({ id: serial }),
  body: corrected.extend({ withdrawn: z.boolean() }),
});

export const getHiddenComments = endpoint({
  ...read,
  path: '/api/admin/comments',
  summary: 'The comments that organisers have removed, newest first',
  query: z.object(paging),
  reply: pageOf(z.object({ id, content: z.string(), user: namedUser, created_at: instant })),
});

export const hideComment = endpoint({
  ...change,
  path: '/api/admin/comments/{id}/hiding',
  summary: 'Remove a comment, or bring it back',
  params: z.object({ id }),
  body: corrected.extend({ hidden: z.boolean() }),
});
