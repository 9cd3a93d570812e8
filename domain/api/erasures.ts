import { z } from 'zod';
import { SECTIONS } from '../people/profile.ts';
import { endpoint } from './endpoint.ts';
import { wholeNumber } from './fields.ts';

const erasure = z
  .object({
    kind: z
      .enum([
        'account',
        'post',
        'comment',
        'project',
        'mention',
        'ban',
        'hidden_post',
        'hidden_comment',
        ...SECTIONS,
      ])
      .meta({
        description:
          'The first four are deleted. `mention`: a post has lost its project. The rest can be undone, and a module’s name says that this user hides it.',
      }),
    id: z.string(),
  })
  .meta({ id: 'Erasure' });

export const getErasures = endpoint({
  method: 'GET',
  path: '/api/erasures',
  summary: 'What a cache should drop. Ask again when the contest’s `erasure_version` changes.',
  access: 'public',
  query: z.object({ since: wholeNumber(0, Number.MAX_SAFE_INTEGER).default(0) }),
  reply: z.object({
    data: z.array(erasure),
    version: z.int().meta({ description: 'The `since` of your next request.' }),
    has_more: z.boolean(),
  }),
});
