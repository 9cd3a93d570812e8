import { z } from 'zod';
import { MAX_PRIZE_TOTAL } from '../contest/console.ts';
import { MAX_SEARCH_LENGTH } from '../limits.ts';
import { MAX_AWARD_NAME, MAX_PARTS, WINNER_KINDS } from '../scoring/awards.ts';
import { tidyTitle } from '../text/text.ts';
import { reasoned } from './admin-moderation.ts';
import { editBase } from './edit-base.ts';
import { endpoint } from './endpoint.ts';
import {
  done,
  id,
  instant,
  integer,
  namedUser,
  pageOf,
  paging,
  prose,
  serial,
  text,
  wei,
} from './fields.ts';
import { problem } from './problem.ts';
import { status } from './standings.ts';

const change = { access: 'organiser', reply: done } as const;
const byId = z.object({ id: serial });

const kind = z.enum(WINNER_KINDS);
const rowNumber = integer(1, 2 ** 31 - 1);
const winnerId = z.union([rowNumber, id]).meta({ description: 'Of the project, or of the user.' });

const terms = z.object({
  name: prose(MAX_AWARD_NAME, tidyTitle).min(1, problem('required')),
  amount: integer(0, MAX_PRIZE_TOTAL).meta({ description: 'In whole units of the prize.' }),
  track_id: rowNumber.nullish().meta({ description: 'Without one, the award is overall.' }),
  sponsor: prose(MAX_AWARD_NAME, tidyTitle).optional(),
});

const offered = z.object({
  id: z.int(),
  name: z.string(),
  amount: z.int(),
  track_id: z.int().nullable(),
  sponsor: z.string(),
});

export const award = offered
  .extend({
    project: z
      .object({
        id: z.int(),
        owner_id: id,
        project_name: z.string(),
        title: z.string(),
        introduction: z.string(),
        cover_image_url: z.string(),
      })
      .nullable(),
    people: z.array(namedUser).meta({ description: 'The winner, or the team as it won.' }),
  })
  .meta({ id: 'Award' });

export const getWinners = endpoint({
  method: 'GET',
  path: '/api/winners',
  summary: 'The awards and, once they are published, who won them',
  access: 'public',
  reply: z.object({ published_at: instant.nullable(), data: z.array(award) }),
});

export const getAwards = endpoint({
  method: 'GET',
  path: '/api/admin/awards',
  summary: 'The awards, whom each is given to, and what each person gets of it',
  access: 'organiser',
  reply: z.object({
    published_at: instant.nullable(),
    digest: z.string().meta({ description: 'Changes with the awards and their winners.' }),
    data: z.array(
      offered.extend({
        winner: z.object({ kind, id: winnerId, name: z.string(), status }).nullable(),
        shares: z
          .array(z.object({ user_id: id, username: z.string(), amount: wei, status }))
          .meta({ description: 'As published, or else as they would be now.' }),
      }),
    ),
  }),
});

export const createAward = endpoint({
  ...change,
  method: 'POST',
  path: '/api/admin/awards',
  summary: 'Add an award. Everyone sees what is on offer.',
  body: terms,
});

export const editAward = endpoint({
  ...change,
  method: 'PATCH',
  path: '/api/admin/awards/{id}',
  summary: 'Change an award. Its amount is fixed while it has a published winner.',
  params: byId,
  body: terms.partial().extend({ base: editBase }),
});

export const deleteAward = endpoint({
  ...change,
  method: 'DELETE',
  path: '/api/admin/awards/{id}',
  summary: 'Delete an award that has no winner',
  params: byId,
});

export const getCandidates = endpoint({
  method: 'GET',
  path: '/api/admin/candidates',
  summary:
    'Who can win, best first: projects by the judges’ ranking, and then all by the standings',
  access: 'organiser',
  query: z.object({
    ...paging,
    kind: kind.default('project'),
    track_id: serial.optional(),
    search: text(MAX_SEARCH_LENGTH).optional(),
  }),
  reply: pageOf(
    z.object({
      kind,
      id: winnerId,
      name: z.string(),
      slug: z.string().meta({ description: 'The project name, or the username.' }),
      track_id: z.int().nullable(),
      rank: z.int().nullable().meta({ description: 'On its leaderboard.' }),
      judged: z.object({ rank: z.int(), score: z.number(), reviews: z.int() }).nullable(),
    }),
  ),
});

export const giveAward = endpoint({
  ...change,
  method: 'POST',
  path: '/api/admin/awards/{id}/winner',
  summary: 'Give an award, or take it back. Once the winners are published, that needs a reason.',
  params: byId,
  body: reasoned.extend({ kind, winner_id: winnerId, given: z.boolean() }),
});

export const publishWinners = endpoint({
  ...change,
  method: 'POST',
  path: '/api/admin/publication',
  summary: 'Publish the winners, for good',
  body: z.object({ digest: text(64).meta({ description: 'Of the awards as you reviewed them.' }) }),
});

export const getTeamAwards = endpoint({
  method: 'GET',
  path: '/api/my-projects/{id}/awards',
  summary:
    'For a project’s team: its split and, once published, its shares and the judges’ comments',
  access: 'user',
  params: byId,
  reply: z.object({
    split: z.array(z.object({ user: namedUser, parts: z.int() })),
    shares: z.array(z.object({ user: namedUser, amount: wei })),
    comments: z.array(z.string()),
  }),
});

export const setSplit = endpoint({
  method: 'POST',
  path: '/api/my-projects/{id}/split',
  summary: 'Set how your team splits what it wins, until the winners are published',
  access: 'user',
  params: byId,
  body: z.object({
    split: z
      .array(z.object({ user_id: id, parts: integer(0, MAX_PARTS) }))
      .meta({ description: 'Each member of the team, once. An empty list makes it equal.' }),
  }),
  reply: done,
});
