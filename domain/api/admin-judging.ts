import { z } from 'zod';
import { MAX_NICKNAME_LENGTH, tidyLine } from '../people/profile.ts';
import { MAX_CRITERION_WEIGHT, MAX_REVIEWS_EACH, REVIEW_STATUSES } from '../scoring/reviews.ts';
import { editBase } from './edit-base.ts';
import { endpoint } from './endpoint.ts';
import { done, namedUser, pageOf, paging, prose, serial, text, wholeNumber } from './fields.ts';
import { criterion } from './judging.ts';
import { problem } from './problem.ts';

const name = prose(MAX_NICKNAME_LENGTH, tidyLine).refine(Boolean, problem('required'));
const action = { access: 'organiser', method: 'POST', reply: done } as const;
const params = z.object({ id: serial });

export const getPanel = endpoint({
  method: 'GET',
  path: '/api/admin/judging',
  summary: 'The criteria, the judges with their progress, and what is left to deal',
  access: 'organiser',
  reply: z.object({
    is_closed: z.boolean(),
    criteria: z.array(criterion),
    judges: z.array(
      z.object({
        id: z.int(),
        name: z.string(),
        track_ids: z.array(z.int()),
        account: namedUser.nullable().meta({ description: 'Null for a guest.' }),
        status: z.enum(['invited', 'active', 'absent', 'revoked']),
        is_counted: z.boolean(),
        reviews: z.record(z.enum(REVIEW_STATUSES), z.int()),
        lean: z.number().nullable().meta({ description: 'How much higher they mark than others.' }),
      }),
    ),
    reviews_each: z.int(),
    projects: z.int(),
    undealt: z.int().meta({ description: 'Reviews that are wanted, and that no judge holds.' }),
    groups: z.int().meta({ description: 'Of judges. No scored project is in two of them.' }),
  }),
});

export const getRanking = endpoint({
  method: 'GET',
  path: '/api/admin/judging/ranking',
  summary: 'Every project in the contest with its scores, best first',
  access: 'organiser',
  query: z.object({
    ...paging,
    only: z.enum(['too_few', 'disputed']).optional(),
    track_id: serial.optional(),
  }),
  reply: pageOf(
    z.object({
      id: z.int(),
      title: z.string(),
      project_name: z.string(),
      track_id: z.int().nullable(),
      place: z
        .object({ rank: z.int(), score: z.number(), mean_rank: z.int(), mean: z.number() })
        .nullable(),
      too_few: z.boolean(),
      disputed: z.boolean(),
      reviews: z.array(
        z.object({
          judge_id: z.int(),
          judge: z.string(),
          status: z.enum(REVIEW_STATUSES),
          score: z.number().nullable(),
          marks: z.record(z.string(), z.int()),
          comment: z.string(),
          for_team: z.boolean(),
        }),
      ),
    }),
  ),
});

const terms = z.object({
  name,
  description: prose(300, tidyLine).optional(),
  weight: wholeNumber(1, MAX_CRITERION_WEIGHT).optional().meta({ description: 'At first 1.' }),
});

export const addCriterion = endpoint({
  ...action,
  path: '/api/admin/judging/criteria',
  summary: 'Add a criterion. A review counts once it has a mark for each.',
  body: terms,
});

export const editCriterion = endpoint({
  ...action,
  method: 'PATCH',
  path: '/api/admin/judging/criteria/{id}',
  summary: 'Change a criterion. Its marks stay.',
  params,
  body: terms.partial().extend({ base: editBase }),
});

export const deleteCriterion = endpoint({
  ...action,
  method: 'DELETE',
  path: '/api/admin/judging/criteria/{id}',
  summary: 'Delete a criterion. Its marks no longer count.',
  params,
});

const trackIds = z.array(z.int().min(1)).max(100).meta({ description: 'Empty for all tracks.' });
const account = text(100).trim().optional();
const issued = z.object({
  id: z.int(),
  token: z.string().meta({ description: 'The link is /judge-link#token. It is told only once.' }),
});

export const inviteJudge = endpoint({
  ...action,
  path: '/api/admin/judging/judges',
  summary: 'Invite a judge. A repeat replaces the link that the first try made.',
  body: z.object({
    name,
    track_ids: trackIds.optional(),
    account: account.meta({ description: 'The username that alone may judge by this link.' }),
  }),
  reply: issued,
});

export const renewJudgeLink = endpoint({
  ...action,
  path: '/api/admin/judging/judges/{id}/link',
  summary: 'Replace a judge’s link, also a revoked one. A guest is signed out everywhere.',
  params,
  body: z.object({
    account: account.meta({ description: 'Left out, it stays. Empty unties their account.' }),
  }),
  reply: issued,
});

export const revokeJudge = endpoint({
  ...action,
  path: '/api/admin/judging/judges/{id}/revocation',
  summary: 'End a judge’s link and access',
  params,
  body: z.object({ drop_scores: z.boolean().optional() }),
});

export const setJudgeTracks = endpoint({
  ...action,
  path: '/api/admin/judging/judges/{id}/tracks',
  summary: 'Choose the tracks that a judge is dealt',
  params,
  body: z.object({ track_ids: trackIds }),
});

export const setJudgeAbsence = endpoint({
  ...action,
  path: '/api/admin/judging/judges/{id}/absence',
  summary: 'Mark a judge as absent and redeal what they have not scored, or as back',
  params,
  body: z.object({ absent: z.boolean() }),
});

export const dealProjects = endpoint({
  ...action,
  path: '/api/admin/judging/deal',
  summary: 'Deal the reviews that are missing',
  body: z.object({
    reviews_each: wholeNumber(1, MAX_REVIEWS_EACH).optional(),
    even_out: z.boolean().optional().meta({ description: 'Also moves what nobody has started.' }),
  }),
});
