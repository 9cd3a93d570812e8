import { z } from 'zod';
import { BUILDER_ORDERS } from '../building/builder-order.ts';
import { MAX_SEARCH_LENGTH } from '../limits.ts';
import { endpoint } from './endpoint.ts';
import { flag, id, pageOf, paging, text, wei } from './fields.ts';
import { cardOptions, userCard } from './profiles.ts';

const builderRow = z
  .object({ id: z.int(), user_id: id, total_staked: wei, user_card: userCard })
  .meta({ id: 'Builder' });

export const getBuilders = endpoint({
  method: 'GET',
  path: '/api/event/events-all/{uuid}/users/',
  summary: 'The builder directory',
  access: 'public',
  params: z.object({ uuid: id }),
  query: z.object({
    ...paging,
    ...cardOptions,
    order_by: z.enum(BUILDER_ORDERS).optional(),
    search: text(MAX_SEARCH_LENGTH).optional(),
    staked_only: flag.default(false).meta({ description: 'Only builders the viewer stakes on.' }),
  }),
  reply: pageOf(builderRow),
});
