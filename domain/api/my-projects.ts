import { z } from 'zod';
import {
  MAX_CONTRACTS,
  MAX_INTRODUCTION,
  MAX_LINK_LENGTH,
  MAX_PROJECT_TITLE,
  MAX_REPOS,
  MAX_SCREENSHOTS,
  MAX_STORY,
  MAX_TAG_LENGTH,
  MAX_TAGS,
  MAX_TEAMMATES,
} from '../building/project.ts';
import { tidyTitle } from '../text/text.ts';
import { editBase } from './edit-base.ts';
import { endpoint } from './endpoint.ts';
import {
  address,
  anyText,
  done,
  flag,
  id,
  intentHeaders,
  pageOf,
  paging,
  prose,
  serial,
  signature,
  text,
} from './fields.ts';
import { problem } from './problem.ts';
import { project } from './projects.ts';

function upTo<Item extends z.ZodType>(limit: number, item: Item) {
  return z.array(item).max(limit, problem({ code: 'too_many', max: limit }));
}

const tagName = prose(MAX_TAG_LENGTH, tidyTitle).min(1, problem('empty'));

const content = z.object({
  title: prose(MAX_PROJECT_TITLE, tidyTitle).min(1, problem('empty')),
  introduction: prose(MAX_INTRODUCTION).optional(),
  story: prose(MAX_STORY).optional().meta({ description: 'Markdown.' }),
  screenshot_ids: upTo(MAX_SCREENSHOTS, id).optional().meta({ description: 'Uploads, in order.' }),
  demo_url: text(MAX_LINK_LENGTH).nullish(),
  slides_url: text(MAX_LINK_LENGTH).nullish(),
  repo_ids: upTo(MAX_REPOS, z.int().min(1)).optional(),
  tags: upTo(MAX_TAGS, z.object({ name: tagName, display_name: tagName.optional() })).optional(),
  cover_image_id: id.nullish(),
  video_url: text(MAX_LINK_LENGTH).nullish(),
  on_chain_links: upTo(MAX_CONTRACTS, z.object({ address: text(MAX_LINK_LENGTH) })).optional(),
  teammates: upTo(MAX_TEAMMATES, anyText).optional().meta({
    description:
      'Usernames, with those who are invited. A new one is invited. Only the owner changes them.',
  }),
  base: editBase,
});

const mine = { access: 'user', params: z.object({ id: serial }), headers: intentHeaders } as const;

export const getMyProjects = endpoint({
  method: 'GET',
  path: '/api/my-projects',
  summary: 'The signed-in user’s projects, newest first',
  access: 'user',
  query: z.object({
    ...paging,
    customized: flag.optional().meta({ description: 'Changes nothing: every project is.' }),
  }),
  reply: pageOf(project),
});

export const createProject = endpoint({
  method: 'POST',
  path: '/api/my-projects',
  summary: 'Create a project. Sent again with the same `client_id`, it edits that one.',
  access: 'user',
  headers: intentHeaders,
  body: content.extend({ client_id: id.optional() }),
  reply: project,
});

export const editProject = endpoint({
  ...mine,
  method: 'PATCH',
  path: '/api/my-projects/{id}',
  summary:
    'Change the fields that are sent, as its owner or a teammate. The project keeps its `project_name`.',
  body: content.partial(),
  reply: project,
});

export const deleteProject = endpoint({
  ...mine,
  method: 'DELETE',
  path: '/api/my-projects/{id}',
  summary: 'Delete a project that was not submitted, which frees its wallet and repositories',
  reply: done,
});

export const getBindingNonce = endpoint({
  ...mine,
  method: 'GET',
  path: '/api/my-projects/{id}/wallet/nonce',
  summary: 'A single-use nonce, and the message to sign with the project’s wallet',
  reply: z.object({ nonce: z.string(), message: z.string() }),
});

export const bindWallet = endpoint({
  ...mine,
  method: 'POST',
  path: '/api/my-projects/{id}/wallet',
  summary: 'Bind the wallet that signed the message',
  body: z.object({ address, nonce: text(100), signature }),
  reply: project,
});

export const unbindWallet = endpoint({
  ...mine,
  method: 'DELETE',
  path: '/api/my-projects/{id}/wallet',
  summary: 'Remove the wallet of a project that was not submitted',
  query: z.object({ address }),
  reply: project,
});
