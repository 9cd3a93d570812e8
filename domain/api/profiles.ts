import { z } from 'zod';
import { ACHIEVEMENTS_SHOWN, MAX_PAGE_SIZE } from '../limits.ts';
import {
  MAX_LOCATION_LENGTH,
  MAX_NICKNAME_LENGTH,
  MAX_SHORT_INTRO_LENGTH,
  SECTIONS,
  tidyLine,
} from '../people/profile.ts';
import { editBase } from './edit-base.ts';
import { endpoint } from './endpoint.ts';
import {
  address,
  anyText,
  commaList,
  flag,
  id,
  intentHeaders,
  listOf,
  prose,
  text,
  wei,
  wholeNumber,
} from './fields.ts';
import { language } from './languages.ts';
import { problem } from './problem.ts';

export const achievement = z
  .object({ id: z.int(), icon_tag: z.string(), level: z.int(), display_name: z.string() })
  .meta({ id: 'Achievement' });

export const userKey = text(64).meta({ description: "A user's id or username." });

export const person = {
  username: z.string(),
  nickname: z.string(),
  avatar: z.string(),
  short_intro: z.string(),
};

const followState = z.object({
  user_id: id,
  is_following: z.boolean(),
  followers: z.int(),
  follow_stamp: z
    .int()
    .meta({ description: "Stamp of the viewer's last follow or unfollow, or 0." }),
  version: z.int().meta({ description: 'Rises when the profile or its followers change.' }),
});

const userStaking = z
  .object({
    address,
    est_apy: z.number().meta({ description: 'Percent, rounded down to 2 decimals.' }),
    building_progress: z.number().meta({ description: 'The build index, from 0 to 100.' }),
    weekly_scores: z.array(z.number()).meta({ description: 'Eight weeks, oldest first.' }),
    weight: z.int(),
    active_score: z.int().meta({ description: 'The key of the recommended order.' }),
    builder_id: z.int().meta({ description: 'Breaks ties in the recommended order.' }),
    pool_id: z.int().meta({ description: 'Breaks ties in the orders by APR and by stake.' }),
    backers: z.int().meta({ description: 'The wallets that have a stake in the pool.' }),
    total_staked: wei,
    indexed_block: z.int().meta({ description: 'The block that total_staked is true for.' }),
  })
  .meta({ id: 'UserStaking' });

export const userCard = z
  .object({
    ...followState.shape,
    ...person,
    profile_user_id: id,
    display_achievements: z.array(achievement),
    user_social_accounts: z.object({
      metamask: z.object({ address_display: z.string() }).nullable(),
    }),
    user_staking: userStaking.nullable(),
  })
  .meta({ id: 'UserCard' });

export const authUser = z
  .object({
    authenticated: z.literal(true),
    id,
    ...person,
    is_first_time_login: z.boolean(),
    needs_setup: z.boolean().meta({ description: 'They have yet to be asked for their names.' }),
    is_organiser: z.boolean(),
    // Optional, because a device may hold a user who was saved without it.
    is_judge: z.boolean().optional(),
    language: language
      .nullish()
      .meta({ description: 'Of their mail and pushes. Null is the default.' }),
    is_language_chosen: z.boolean().optional(),
    is_banned: z.boolean(),
    banner: z.string().nullable(),
    location: z.string(),
    is_wallet_linked: z.boolean(),
    wallet_address: address.nullable(),
    display_wallet_address: z.string().nullable(),
  })
  .meta({ id: 'AuthUser' });

export const profileSummary = userCard
  .extend({
    id,
    location: z.string(),
    following: z.int(),
    overall_score: z.number(),
    banner: z.string().nullable(),
    address: address.nullable(),
    has_email: z.boolean().meta({ description: 'A verified one. The address is private.' }),
    views: z.int(),
    shares: z.int(),
    coterie_likers_count: z.int().meta({ description: 'People who like this member.' }),
    is_liked: z.boolean().meta({ description: 'Whether you are one of them.' }),
    like_stamp: z.int(),
    project_likers_count: z.int().meta({ description: 'Those who like a post on their projects.' }),
    hidden_modules: z.array(z.enum(SECTIONS)),
    is_member: z.boolean(),
    is_demo: z.boolean(),
  })
  .meta({ id: 'ProfileSummary' });

export const cardOptions = {
  achievement_count: wholeNumber(0, 20).default(ACHIEVEMENTS_SHOWN),
  skill_count: wholeNumber(0, 20).default(3),
};

export const getAuthUser = endpoint({
  method: 'GET',
  path: '/api/profile/home/auth/user/',
  summary: 'Who is signed in, if anyone',
  access: 'public',
  reply: z.union([authUser, z.object({ authenticated: z.literal(false) })]),
});

const picture = id.nullable().meta({ description: 'An upload of yours, or null for none.' });

export const editProfile = endpoint({
  method: 'PATCH',
  path: '/api/profile/home/auth/user/',
  summary: 'Change your profile. A field that is left out stays as it is.',
  access: 'user',
  body: z
    .object({
      username: anyText,
      nickname: prose(MAX_NICKNAME_LENGTH, tidyLine),
      short_intro: prose(MAX_SHORT_INTRO_LENGTH, tidyLine),
      location: prose(MAX_LOCATION_LENGTH, tidyLine),
      avatar: picture,
      banner: picture,
      base: editBase,
    })
    .partial(),
  reply: authUser,
});

export const getProfileSummary = endpoint({
  method: 'GET',
  path: '/api/profile/users/{id}/profile/summary/',
  summary: 'A profile, by user id or username',
  access: 'public',
  params: z.object({ id: userKey }),
  reply: profileSummary,
});

export const getOwnSummary = endpoint({
  method: 'GET',
  path: '/api/profile/home/profile/summary/',
  summary: 'Your own profile',
  access: 'user',
  reply: profileSummary,
});

export const getUserCards = endpoint({
  method: 'GET',
  path: '/api/profile/users/user_cards/',
  summary: 'The cards of the users in a comma-separated list',
  access: 'public',
  query: z.object({
    user_ids: commaList.pipe(
      z.array(id).max(MAX_PAGE_SIZE, problem({ code: 'too_many_users', max: MAX_PAGE_SIZE })),
    ),
    query_user_staking: flag.default(true),
    ...cardOptions,
  }),
  reply: listOf(userCard),
});

const followRoute = {
  path: '/api/profile/users/{id}/follow',
  access: 'user',
  params: z.object({ id }),
  headers: intentHeaders,
  reply: followState,
} as const;

export const follow = endpoint({ ...followRoute, method: 'POST', summary: 'Follow a user' });
export const unfollow = endpoint({ ...followRoute, method: 'DELETE', summary: 'Unfollow a user' });
