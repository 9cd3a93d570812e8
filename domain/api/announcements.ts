import { z } from 'zod';
import { MAX_POST_LENGTH, MAX_TITLE_LENGTH } from '../feed/post.ts';
import { tidyTitle } from '../text/text.ts';
import { endpoint } from './endpoint.ts';
import { done, id, prose } from './fields.ts';
import { problem } from './problem.ts';

export const announce = endpoint({
  method: 'POST',
  path: '/api/admin/announcements',
  summary: 'Write a post that is pinned in the feed and shown as a banner, and notify everyone',
  access: 'organiser',
  body: z.object({
    title: prose(MAX_TITLE_LENGTH, tidyTitle).min(1, problem('empty')),
    content: prose(MAX_POST_LENGTH).default(''),
  }),
  reply: done,
});

export const pinAnnouncement = endpoint({
  method: 'POST',
  path: '/api/admin/announcements/{id}/pin',
  summary: 'Unpin an announcement, or pin it again',
  access: 'organiser',
  params: z.object({ id }),
  body: z.object({ pinned: z.boolean() }),
  reply: done,
});
