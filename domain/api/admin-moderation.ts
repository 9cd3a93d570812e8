// The console's routes for posts, people and projects. Each change states a value.

import { z } from 'zod';
import { MAX_REASON_LENGTH } from '../contest/console.ts';
import { MAX_SEARCH_LENGTH } from '../limits.ts';
import { endpoint } from './endpoint.ts';
import {
  address,
  done,
  flag,
  id,
  instant,
  namedUser,
  pageOf,
  paging,
  prose,
  serial,
  text,
  wholeNumber,
} from './fields.ts';
import { problem } from './problem.ts';
import { project } from './projects.ts';

export const reasoned = z.object({ reason: prose(MAX_REASON_LENGTH).optional() });

/** Its subject is shown the reason. */
export const corrected = z.object({ reason: prose(MAX_REASON_LENGTH).min(1, problem('empty')) });

const change = { method: 'POST', access: 'organiser', reply: done } as const;
const list = { method: 'GET', access: 'organiser' } as const;

export const searching = z.object({
  ...paging,
  search: text(MAX_SEARCH_LENGTH).optional(),
  flagged: flag.optional().meta({ description: 'Only the banned, and the excluded.' }),
});

export const getTakedowns = endpoint({
  method: 'GET',
  path: '/api/moderation/withheld',
  summary:
    'What an organiser has taken down. Ask again when the contest’s `moderation_version` changes.',
  access: 'public',
  reply: z.object({ post_ids: z.array(id), user_ids: z.array(id) }),
});

export const getHiddenPosts = endpoint({
  ...list,
  path: '/api/admin/posts',
  summary: 'The hidden posts, newest first',
  query: z.object(paging),
  reply: pageOf(
    z.object({ id, title: z.string(), content: z.string(), user: namedUser, created_at: instant }),
  ),
});

export const hidePost = endpoint({
  ...change,
  path: '/api/admin/posts/{id}/hiding',
  summary: 'Hide or unhide a post',
  params: z.object({ id }),
  body: reasoned.extend({ hidden: z.boolean() }),
});

export const getPeople = endpoint({
  ...list,
  path: '/api/admin/people',
  summary: 'Every account, newest first',
  query: searching,
  reply: pageOf(
    namedUser.extend({
      address: address.nullable(),
      is_builder: z.boolean(),
      is_organiser: z.boolean(),
      banned: z.boolean(),
      excluded: z.boolean(),
    }),
  ),
});

export const banPerson = endpoint({
  ...change,
  path: '/api/admin/people/{id}/ban',
  summary: 'Ban a person, or restore them and undo what their ban did',
  params: z.object({ id }),
  body: reasoned.extend({
    banned: z.boolean(),
    ban_projects: z
      .boolean()
      .optional()
      .meta({ description: 'Unless false, a ban also bans their submitted projects.' }),
    exclude: z
      .boolean()
      .optional()
      .meta({ description: 'Unless false, a ban also excludes them from prizes.' }),
  }),
});

export const excludePerson = endpoint({
  ...change,
  path: '/api/admin/people/{id}/exclusion',
  summary: 'Exclude an account from prizes, or take that back',
  params: z.object({ id }),
  body: reasoned.extend({ excluded: z.boolean() }),
});

export const getAllProjects = endpoint({
  ...list,
  path: '/api/admin/projects',
  summary: 'Every project, submitted or not, newest first',
  query: searching,
  reply: pageOf(project),
});

export const banProject = endpoint({
  ...change,
  path: '/api/admin/projects/{id}/ban',
  summary: 'Ban or restore a project',
  params: z.object({ id: serial }),
  body: reasoned.extend({ banned: z.boolean() }),
});

export const releaseRepo = endpoint({
  ...change,
  path: '/api/admin/projects/{id}/repos/{repo_id}/release',
  summary: 'Undo a project’s verification of a repository, so that another can verify it',
  params: z.object({ id: serial, repo_id: wholeNumber(1, Number.MAX_SAFE_INTEGER) }),
  body: reasoned,
});
