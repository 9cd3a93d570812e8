import { z } from 'zod';
import { MODULE_NAMES, SECTIONS } from '../people/profile.ts';
import { getBuilderNfts } from './attestations.ts';
import { endpoint } from './endpoint.ts';
import { commaList, id, instant } from './fields.ts';
import { post } from './posts.ts';
import { basicInfo, entryOf } from './profile-lists.ts';
import { achievement, person, userKey } from './profiles.ts';

const footprint = z.object({
  type: z.enum(['account', 'community', 'attestation', 'whitelist', 'submission', 'stake']),
  at: instant,
  subject: z.string().meta({ description: 'The attestation, project or builder, if any.' }),
  path: z.string().nullable().meta({ description: "The subject's page." }),
  user_id: id.optional().meta({ description: 'Of a stake: the builder, or the project’s owner.' }),
});

export const modules = z
  .object({
    about_me: basicInfo.extend({
      positions: z.array(entryOf('positions')),
      educations: z.array(entryOf('educations')),
    }),
    achievements: z.array(achievement),
    skills: z.object({
      labels: z.array(z.string()),
      languages: z.array(z.string()).meta({ description: 'Of their verified repositories.' }),
    }),
    footprints: z.array(footprint).meta({ description: 'The latest first.' }),
    overview: z.object({
      projects: z.int(),
      posts: z.int(),
      likes_received: z.int(),
      backers: z.int(),
      backing: z.int(),
    }),
    similar_users: z.array(z.object({ id, ...person, shared_skills: z.array(z.string()) })),
    nft_gallery: getBuilderNfts.reply.shape.data,
    connected_links: z.object({
      github: z.object({ login: z.string(), url: z.string() }).nullable(),
      links: z.array(entryOf('links')),
    }),
  })
  .partial()
  .meta({ id: 'ProfileModules' });

const moduleName = z.enum(MODULE_NAMES);

export const getModules = endpoint({
  method: 'GET',
  path: '/api/profile/users/{id}/profile/modules/',
  summary: 'Several modules of a profile, by name. Hidden ones are left out.',
  access: 'public',
  params: z.object({ id: userKey }),
  query: z.object({
    names: commaList
      .pipe(z.array(moduleName))
      .optional()
      .meta({ description: 'Separated by commas. Without it, all eight.' }),
  }),
  reply: modules,
});

export const getModule = endpoint({
  method: 'GET',
  path: '/api/profile/users/{id}/profile/modules/{name}/',
  summary: 'One module of a profile, under its name. A hidden one is left out.',
  access: 'public',
  params: z.object({ id: userKey, name: moduleName }),
  reply: modules,
});

const shown = z.record(z.enum(SECTIONS), z.boolean());
const configRoute = {
  path: '/api/profile/profile-module/config/',
  access: 'user',
  reply: shown,
} as const;

export const getModuleConfig = endpoint({
  ...configRoute,
  method: 'GET',
  summary: 'Which modules of your profile others see',
});

export const editModuleConfig = endpoint({
  ...configRoute,
  method: 'PATCH',
  summary: 'Show or hide the modules that you name',
  body: z.partialRecord(z.enum(SECTIONS), z.boolean()),
});

const ofUser = z.object({ user_id: userKey });

export const getModuleGroups = endpoint({
  method: 'GET',
  path: '/api/profile/profile-module/groups/',
  summary: 'The community and the project teams that a user belongs to',
  access: 'public',
  query: ofUser,
  reply: z.object({
    data: z.array(
      z.object({
        type: z.enum(['community', 'team']),
        title: z.string(),
        path: z.string(),
        member_count: z.int(),
        owner_id: id.optional(),
      }),
    ),
  }),
});

export const getModulePosts = endpoint({
  method: 'GET',
  path: '/api/profile/profile-module/posts/',
  summary: "A user's latest posts, and how many they have",
  access: 'public',
  query: ofUser,
  reply: z.object({ data: z.array(post), total: z.int() }),
});
