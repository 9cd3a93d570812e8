import { z } from 'zod';
import { MAX_REVIEW_TEXT, REVIEW_STATUSES, TOP_MARK } from '../scoring/reviews.ts';
import { endpoint } from './endpoint.ts';
import { id, instant, integer, intentHeaders, prose, serial, text } from './fields.ts';
import { authUser } from './profiles.ts';
import { project } from './projects.ts';

export const criterion = z
  .object({ id: z.int(), name: z.string(), description: z.string(), weight: z.int() })
  .meta({ id: 'Criterion' });

export const review = z
  .object({
    judge_id: z.int(),
    project_id: z.int(),
    marks: z.record(z.string(), z.int()).meta({ description: 'By the criterion’s id.' }),
    comment: z.string(),
    for_team: z.boolean().meta({ description: 'The team gets the comment with the winners.' }),
    note: z.string().meta({ description: 'Nobody else is shown it.' }),
    stepped_back: z.boolean(),
    stamp: z.int(),
    version: z.int(),
  })
  .meta({ id: 'Review' });

const link = {
  method: 'POST',
  access: 'public',
  rate: 'signIn',
  body: z.object({ token: text(200).trim().meta({ description: 'What follows # in the link.' }) }),
} as const;

export const findJudgeLink = endpoint({
  ...link,
  path: '/api/judging/link/find',
  summary: 'Whom a judge’s link is for. It changes nothing.',
  reply: z.object({
    name: z.string(),
    holder: z.enum(['nobody', 'guest', 'account', 'you']).meta({
      description: 'A `guest` is signed in by the link alone. An `account` has its own way in.',
    }),
  }),
});

export const acceptJudgeLink = endpoint({
  ...link,
  path: '/api/judging/link/accept',
  summary: 'Become the link’s judge: with your account, or as a guest if you are not signed in',
  reply: z.object({ token: z.string(), user: authUser }),
});

export const getJudging = endpoint({
  method: 'GET',
  path: '/api/judging',
  summary: 'The criteria, and the projects that were dealt to you with your own reviews',
  access: 'user',
  reply: z.object({
    name: z.string(),
    is_guest: z.boolean(),
    is_closed: z.boolean(),
    criteria: z.array(criterion),
    assignments: z.array(
      z.object({
        project: project
          .pick({ id: true, version: true, title: true, cover_image_url: true, track: true })
          .extend({ owner_id: id }),
        status: z.enum(REVIEW_STATUSES),
        review,
      }),
    ),
  }),
});

const dealt = { access: 'user', params: z.object({ id: serial }) } as const;

export const getJudgedProject = endpoint({
  ...dealt,
  method: 'GET',
  path: '/api/judging/projects/{id}',
  summary: 'A project that was dealt to you, as it stood at the deadline',
  reply: z.object({
    project,
    stood_at: instant.nullable(),
    edited: z.array(z.string()).meta({ description: 'The fields that have been edited since.' }),
  }),
});

export const saveReview = endpoint({
  ...dealt,
  method: 'POST',
  path: '/api/judging/projects/{id}/review',
  summary: 'Change your review. A field or a mark that is left out stays as it is.',
  headers: intentHeaders,
  body: z
    .object({
      marks: z
        .record(z.string(), integer(1, TOP_MARK))
        .meta({ description: 'By the criterion’s id. One that no longer exists is skipped.' }),
      comment: prose(MAX_REVIEW_TEXT),
      for_team: z.boolean(),
      note: prose(MAX_REVIEW_TEXT),
      stepped_back: z.boolean(),
    })
    .partial(),
  reply: review,
});
