import { z } from 'zod';
import { SUBMISSION_ORDERS } from '../building/submission-order.ts';
import { MAX_SEARCH_LENGTH } from '../limits.ts';
import { endpoint } from './endpoint.ts';
import {
  done,
  intentHeaders,
  listOf,
  pageOf,
  paging,
  serial,
  text,
  wholeNumber,
} from './fields.ts';
import { project } from './projects.ts';

/** A project is submitted once, so its submission shares its id. */
const submission = project.extend({ project_id: z.int() }).meta({ id: 'Submission' });

export const getSubmissions = endpoint({
  method: 'GET',
  path: '/api/submissions',
  summary: 'The projects in the contest',
  access: 'public',
  query: z.object({
    ...paging,
    contest_id: serial.optional(),
    track_id: serial.optional(),
    search: text(MAX_SEARCH_LENGTH).optional(),
    order_by: z.enum(SUBMISSION_ORDERS).optional(),
  }),
  reply: pageOf(submission).extend({ total_pages: z.int() }),
});

export const getRandomSubmissions = endpoint({
  method: 'GET',
  path: '/api/submissions/random',
  summary: 'Some projects that can be staked on, picked at random',
  access: 'public',
  query: z.object({ contest_id: serial.optional(), limit: wholeNumber(1, 20).default(2) }),
  reply: listOf(submission),
});

export const getSubmittedStatus = endpoint({
  method: 'GET',
  path: '/api/submissions/status',
  summary: 'Whether the signed-in user holds a Builder Attestation, and how much they submitted',
  access: 'user',
  query: z.object({ contest_name: text(100).optional() }),
  reply: z.object({
    is_eligibility_passed: z.boolean(),
    has_joined_whitelist: z.boolean(),
    submission_count: z.int(),
  }),
});

export const submitProject = endpoint({
  method: 'POST',
  path: '/api/submissions',
  summary: 'Enter a project in the contest. Sending it again returns the same submission.',
  access: 'user',
  headers: intentHeaders,
  // A missing choice is answered with the sentence that the page shows for it.
  body: z.object({
    project_id: serial.nullish(),
    track_id: serial.nullish(),
    contest_id: serial.nullish(),
  }),
  reply: submission,
});

export const withdrawSubmission = endpoint({
  method: 'POST',
  path: '/api/my-projects/{id}/withdrawal',
  summary: 'Withdraw your submitted project. Only an organiser can reinstate it.',
  access: 'user',
  needsProof: true,
  params: z.object({ id: serial }),
  reply: done,
});
