import { z } from 'zod';
import { MAX_SEARCH_LENGTH } from '../limits.ts';
import { endpoint } from './endpoint.ts';
import { address, id, instant, namedUser, pageOf, paging, text, wei } from './fields.ts';
import { repo } from './repos.ts';

const tag = z.object({
  id: z.string(),
  name: z.string(),
  display_name: z.string(),
  type: z.string(),
});

export const project = z
  .object({
    id: z.int(),
    version: z.int().meta({ description: 'Rises with each edit, proof, binding and submission.' }),
    client_id: id.nullable().meta({ description: 'What it was created with. Only for its owner.' }),
    project_name: z.string(),
    title: z.string(),
    introduction: z.string(),
    // These four are always sent. A device may hold a project that was saved without them.
    story: z.string().optional().meta({ description: 'Markdown.' }),
    screenshots: z.array(z.object({ id, url: z.string() })).optional(),
    demo_url: z.string().nullish(),
    slides_url: z.string().nullish(),
    owner: namedUser,
    teammates: z.array(namedUser),
    invited: z.array(namedUser).optional().meta({
      description:
        'Who has yet to answer. The team sees them all, and anyone else only themselves.',
    }),
    cover_image_id: id.nullable(),
    cover_image_url: z.string().meta({ description: 'A generated one, if none was uploaded.' }),
    tags: z.array(tag),
    official_tags: z.array(z.object({ id: z.int(), name: z.string(), icon: z.string() })),
    repos: z
      .array(
        repo.extend({
          is_verified: z.boolean().meta({ description: 'False while it is `hidden`.' }),
          unread: z.enum(['hidden', 'barred']).optional().meta({
            description:
              'Why one that the project holds cannot be read: it is private or gone, or its organisation refuses this site.',
          }),
        }),
      )
      .meta({ description: 'Most stars first.' }),
    files: z.array(z.object({ type: z.literal('VIDEO'), url: z.string() })),
    on_chain_links: z.array(
      z.object({
        id: z.int(),
        address,
        is_verified: z.boolean(),
        callers_since: instant.optional().meta({ description: 'Earlier callers do not count.' }),
      }),
    ),
    wallet: z.object({ address }).nullable(),
    track: z.object({ id: z.int(), title: z.string() }).nullable(),
    submitted_at: instant.nullable(),
    is_let_in_late: z.boolean().optional(),
    withdrawn_at: instant.nullable(),
    banned: z.boolean(),
    is_deleted: z.boolean().meta({
      description:
        'It went with its owner’s account. `banned` is then set too, as its pool is closed.',
    }),
    stakable: z
      .boolean()
      .meta({ description: 'Submitted, neither banned nor withdrawn, and its pool is open.' }),
    project_apr: z.number().meta({ description: 'Percent, rounded down to 2 decimals.' }),
    build_index: z.object({
      apr: z.number(),
      index: z.number(),
      build_index: z
        .array(z.object({ index: z.number() }))
        .meta({ description: 'Eight weekly scores, oldest first.' }),
    }),
    project_quality: z.int().meta({ description: 'The key of the recommended order.' }),
    weight: z.int(),
    pool_id: z.int().nullable().meta({ description: 'Breaks ties by APR and by stake.' }),
    backers: z.int().meta({ description: 'The wallets that have a stake in the pool.' }),
    total_stake: wei,
    indexed_block: z.int().meta({ description: 'The block that total_stake is true for.' }),
    created_at: instant,
  })
  .meta({ id: 'Project' });

export const getProjects = endpoint({
  method: 'GET',
  path: '/api/projects',
  summary: 'Projects, submitted or not, newest first',
  access: 'public',
  query: z.object({
    ...paging,
    search: text(MAX_SEARCH_LENGTH).optional(),
    username: text(64).optional().meta({ description: 'Only this owner’s.' }),
  }),
  reply: pageOf(project),
});

export const getProject = endpoint({
  method: 'GET',
  path: '/api/projects/{project_name}',
  summary: 'One project',
  access: 'public',
  params: z.object({ project_name: text(200) }),
  reply: project,
});
