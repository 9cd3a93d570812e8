import { z } from 'zod';
import { MAX_SEARCH_LENGTH } from '../limits.ts';
import { MAX_MEMBER_NOTE_LENGTH } from '../people/invitation.ts';
import { tidyLine } from '../people/profile.ts';
import { editBase } from './edit-base.ts';
import { endpoint } from './endpoint.ts';
import {
  id,
  instant,
  intentHeaders,
  listOf,
  pageOf,
  paging,
  prose,
  serial,
  text,
  wholeNumber,
} from './fields.ts';
import { skillCount } from './profile-lists.ts';
import { cardOptions, person, userCard, userKey } from './profiles.ts';

const eventKey = text(64).meta({ description: "The event's id or its uuid." });
const byEvent = z.object({ id: eventKey });
const code = text(300).meta({ description: 'In any case, with or without dashes.' });

const userScore = z
  .object({
    id: z.int(),
    looking_for: z.string(),
    welcome_card_shown: z.boolean(),
    joined_at: instant,
  })
  .meta({ id: 'UserScore', description: 'A membership of the community.' });

const event = z
  .object({
    id: z.int(),
    uuid: id,
    org_id: z.int(),
    coterie_id: z.int(),
    name: z.string(),
    title: z.string(),
    started_at: instant,
    ended_at: instant,
    is_invite_only: z.boolean(),
    user_score: userScore.nullable().meta({ description: "The viewer's, if they have joined." }),
  })
  .meta({ id: 'Event' });

export const getCommunities = endpoint({
  method: 'GET',
  path: '/api/event/events-published/',
  summary: 'The published events: the contest that this server runs',
  access: 'public',
  query: z.object({ ...paging, org_id: wholeNumber(0, 2 ** 31 - 1).optional() }),
  reply: pageOf(event),
});

export const getCommunity = endpoint({
  method: 'GET',
  path: '/api/event/events-published/{id}/',
  summary: 'The contest as an event, with your membership',
  access: 'public',
  params: byEvent,
  reply: event,
});

export const getCoterie = endpoint({
  method: 'GET',
  path: '/api/event/coteries/{id}/',
  summary: "The contest's community",
  access: 'public',
  params: byEvent,
  reply: z.object({
    id: z.int(),
    title: z.string(),
    member_count: z.int(),
    builder_count: z.int(),
    organisers: z.array(z.object({ id, ...person })),
  }),
});

export const getTopSkills = endpoint({
  method: 'GET',
  path: '/api/event/events-published/{id}/top-skill-and-user-count-map/',
  summary: 'The skills that most members list',
  access: 'public',
  params: byEvent,
  reply: listOf(skillCount),
});

export const getMembers = endpoint({
  method: 'GET',
  path: '/api/event/events-published/{uuid}/users/',
  summary: 'The members of the community, the newest first',
  access: 'public',
  params: z.object({ uuid: eventKey }),
  query: z.object({
    ...paging,
    ...cardOptions,
    search: text(MAX_SEARCH_LENGTH).optional(),
    skill: text(MAX_SEARCH_LENGTH * 5).optional(),
  }),
  reply: pageOf(userCard.extend({ skills: z.array(z.string()), looking_for: z.string() })),
});

export const getRandomUsers = endpoint({
  method: 'GET',
  path: '/api/event/events-published/{id}/random-users/',
  summary: 'A few builders other than you, drawn by chance',
  access: 'public',
  params: byEvent,
  reply: listOf(userCard),
});

export const validateInvitation = endpoint({
  method: 'POST',
  path: '/api/event/invitation-codes/validation/',
  summary: 'Whether a code admits someone. Asking does not use it.',
  access: 'public',
  rate: 'invitation',
  body: z.object({ code, event_uuid: id }),
  reply: z.object({ is_valid: z.boolean(), problem: z.string().nullable() }),
});

export const joinCommunity = endpoint({
  method: 'POST',
  path: '/api/event/events-published/{id}/join/',
  summary: 'Join the community, with a code if it is invite-only. Joining again changes nothing.',
  access: 'user',
  rate: 'invitation',
  params: byEvent,
  body: z.object({ code: code.optional() }),
  reply: userScore,
});

const ownScore = { access: 'user', params: z.object({ id: serial }), reply: userScore } as const;

export const editUserScore = endpoint({
  ...ownScore,
  method: 'PATCH',
  path: '/api/event/user-scores/{id}/profile/',
  summary: 'Change what the directory says that you are looking for',
  body: z.object({ looking_for: prose(MAX_MEMBER_NOTE_LENGTH, tidyLine), base: editBase }),
});

export const markWelcomed = endpoint({
  ...ownScore,
  method: 'POST',
  path: '/api/event/user-scores/{id}/welcome-card-shown/',
  summary: 'Note that you have seen the welcome card',
});

const byMember = z.object({ event: eventKey, user: userKey });
const likeRoute = {
  access: 'user',
  params: byMember,
  reply: z.object({
    is_liked: z.boolean(),
    likers_count: z.int(),
    like_stamp: z.int().meta({ description: 'The stamp of your last like or unlike, or 0.' }),
    version: z.int().meta({ description: 'The same as that of the profile.' }),
  }),
} as const;

export const getLikers = endpoint({
  method: 'GET',
  path: '/api/event/events/{event}/users/{user}/likers/',
  summary: 'Who likes a member, the latest first',
  access: 'public',
  params: byMember,
  query: z.object(paging),
  reply: pageOf(userCard),
});

export const likeMember = endpoint({
  ...likeRoute,
  headers: intentHeaders,
  method: 'POST',
  path: '/api/event/events/{event}/users/{user}/likers/like/',
  summary: 'Like a member',
});

export const unlikeMember = endpoint({
  ...likeRoute,
  headers: intentHeaders,
  method: 'POST',
  path: '/api/event/events/{event}/users/{user}/likers/unlike/',
  summary: 'Take back your like of a member',
});

export const getLiked = endpoint({
  ...likeRoute,
  method: 'GET',
  path: '/api/event/events/{event}/users/{user}/liked/',
  summary: 'Whether you like a member',
});
