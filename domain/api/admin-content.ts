// The console's routes for what the organiser writes.
import { z } from 'zod';
import { MAX_LINK_LENGTH } from '../building/project.ts';
import {
  MAX_LABEL_LENGTH,
  MAX_PAGE_TEXT,
  MAX_PRIZE_TOTAL,
  MAX_PROGRAM_DESCRIPTION,
  MAX_PROGRAM_TITLE,
  TAG_ICONS,
  TOPIC_ICONS,
} from '../contest/console.ts';
import { PAGE_TEXT_KEYS } from '../contest/page-texts.ts';
import { tidyTitle } from '../text/text.ts';
import { parseWebLink } from '../text/web-link.ts';
import { editBase } from './edit-base.ts';
import { endpoint } from './endpoint.ts';
import { done, id, pageOf, paging, prose, serial, text } from './fields.ts';
import { problem } from './problem.ts';
import { program } from './programs.ts';

const change = { access: 'organiser', reply: done } as const;
const byId = z.object({ id: serial });

const line = (limit: number) => prose(limit, tidyTitle).min(1, problem('required'));

const webLink = text(MAX_LINK_LENGTH)
  .overwrite((typed) => parseWebLink(typed) ?? '')
  .min(1, problem('bad_link'));

const prizeError = problem({ code: 'bad_number', min: 0, max: MAX_PRIZE_TOTAL });

export const editPageTexts = endpoint({
  ...change,
  method: 'PATCH',
  path: '/api/admin/campaign',
  summary: 'Change the campaign’s texts. A key that is left out stays; null restores its default.',
  body: z.object({
    ...Object.fromEntries(PAGE_TEXT_KEYS.map((key) => [key, prose(MAX_PAGE_TEXT).nullish()])),
    prize_total: z.number(prizeError).min(0, prizeError).max(MAX_PRIZE_TOTAL, prizeError).nullish(),
    chat_url: webLink.nullish(),
    base: editBase,
  }),
});

export const setSwitch = endpoint({
  ...change,
  method: 'POST',
  path: '/api/admin/switches/{name}',
  summary: 'Show or hide the Feed or the Programs tab, or make the contest invite-only',
  params: z.object({ name: z.enum(['feed', 'programs', 'invite_only']) }),
  body: z.object({ on: z.boolean() }),
});

const programBody = z.object({
  title: line(MAX_PROGRAM_TITLE),
  description: prose(MAX_PROGRAM_DESCRIPTION),
  start: z.iso
    .datetime({ offset: true, error: problem('bad_time'), abort: true })
    .refine((start) => Date.parse(start) >= 0, problem('before_1970')),
  link: webLink,
  image_id: id.optional().meta({ description: 'An upload of yours. Left out, the image stays.' }),
});

export const getAllPrograms = endpoint({
  method: 'GET',
  path: '/api/admin/programs',
  summary: 'The programs, also while their tab is off',
  access: 'organiser',
  query: z.object(paging),
  reply: pageOf(program),
});

export const createProgram = endpoint({
  ...change,
  method: 'POST',
  path: '/api/admin/programs',
  summary: 'Add a program',
  body: programBody,
});

export const editProgram = endpoint({
  ...change,
  method: 'PATCH',
  path: '/api/admin/programs/{id}',
  summary: 'Edit a program. A field that is left out stays as it is.',
  params: byId,
  body: programBody.partial().extend({ base: editBase }),
});

export const deleteProgram = endpoint({
  ...change,
  method: 'DELETE',
  path: '/api/admin/programs/{id}',
  summary: 'Delete a program',
  params: byId,
});

export const getTags = endpoint({
  method: 'GET',
  path: '/api/admin/tags',
  summary: 'The official tags',
  access: 'organiser',
  reply: z.object({
    data: z.array(
      z.object({
        id: z.int(),
        name: z.string(),
        icon: z.string(),
        earned_by: z.enum(['contract', 'repo']).nullable(),
      }),
    ),
  }),
});

export const createTag = endpoint({
  ...change,
  method: 'POST',
  path: '/api/admin/tags',
  summary: 'Add an official tag',
  body: z.object({ name: line(MAX_LABEL_LENGTH), icon: z.enum(TAG_ICONS) }),
});

export const deleteTag = endpoint({
  ...change,
  method: 'DELETE',
  path: '/api/admin/tags/{id}',
  summary: 'Delete an official tag, also from the projects that have it',
  params: byId,
});

export const awardTag = endpoint({
  ...change,
  method: 'POST',
  path: '/api/admin/projects/{id}/tags/{tag_id}',
  summary: 'Give a project an official tag, or take it back',
  params: byId.extend({ tag_id: serial }),
  body: z.object({ given: z.boolean() }),
});

export const createTopic = endpoint({
  ...change,
  method: 'POST',
  path: '/api/admin/topics',
  summary: 'Add a topic for posts',
  body: z.object({ name: line(MAX_LABEL_LENGTH), icon: z.enum(TOPIC_ICONS) }),
});

export const deleteTopic = endpoint({
  ...change,
  method: 'DELETE',
  path: '/api/admin/topics',
  summary: 'Delete a topic. Its posts stay, without it.',
  query: z.object({ name: text(1000) }),
});
