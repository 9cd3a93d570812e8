import { z } from 'zod';
import { MAX_SEARCH_LENGTH } from '../limits.ts';
import { endpoint } from './endpoint.ts';
import { id, instant, pageOf, paging, text } from './fields.ts';

export const program = z
  .object({
    id: z.int(),
    title: z.string(),
    description: z.string(),
    image_id: id.nullable().meta({ description: 'Null while the image is a drawn one.' }),
    image_url: z.string(),
    start: instant,
    link: z.string().meta({ description: 'Always http or https.' }),
  })
  .meta({ id: 'Program' });

export const getPrograms = endpoint({
  method: 'GET',
  path: '/api/programs',
  summary: 'The organiser’s programs, by `order_by`; none while the site option is off',
  access: 'public',
  query: z.object({
    ...paging,
    order_by: z.enum(['latest', 'next']).optional().meta({
      description:
        'By default the latest start is first. With `next`, those to come are first, soonest first, and then past ones, latest first.',
    }),
    name: text(MAX_SEARCH_LENGTH).optional().meta({ description: 'The contest’s name.' }),
  }),
  reply: pageOf(program).extend({ total_pages: z.int() }),
});
