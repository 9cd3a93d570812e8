import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { instant, serial, text } from './fields.ts';
import { userCard } from './profiles.ts';
import { place } from './standings.ts';

const day = z.iso.date();

const week = z
  .object({
    week_start: day.meta({ description: 'A Monday, in UTC.' }),
    score: z.number(),
    effort: z.number(),
    quality: z.number(),
    impact: z.number(),
    status: z
      .enum(['unread', 'open', 'frozen'])
      .meta({ description: 'An open week may still change; a frozen one cannot.' }),
    counts: z.object({
      commit_days: z.int(),
      merged_pulls: z.int(),
      approved_pulls: z.int(),
      checks_passed: z.int().meta({ description: '0 or 1.' }),
      releases: z.int(),
      callers: z.int(),
      returning_callers: z.int(),
      outside_contributors: z.int(),
    }),
  })
  .meta({ id: 'IndexWeek' });

export const contestScore = z
  .object({
    score: z
      .number()
      .meta({ description: 'The sum of the weeks’ points. The standings go by it.' }),
    weeks: z
      .array(
        z.object({
          week_start: day,
          share: z.number().meta({ description: 'How much of it is inside the contest, up to 1.' }),
          score: z.number(),
          points: z.number().meta({ description: 'What it adds: a whole week adds its score.' }),
        }),
      )
      .meta({ description: 'The contest’s weeks that were read, oldest first.' }),
  })
  .meta({ id: 'ContestScore' });

// The optional fields below are always sent. A reply that a device kept from 0.1.0 lacks them.

export const indexHistory = z
  .object({
    index: z.number(),
    status: z.enum(['fresh', 'provisional', 'stale']),
    read_at: instant.nullable().meta({ description: 'When the activity was last read in full.' }),
    note: z.string().nullable().meta({ description: 'Why it is provisional, stale or slow.' }),
    rules_version: z.int(),
    weeks: z.array(week).meta({ description: 'Eight, oldest first.' }),
    week_before: week.optional().meta({ description: 'The oldest of the eight complete weeks.' }),
    contest: contestScore.optional(),
  })
  .meta({ id: 'IndexHistory' });

const githubAccount = z.object({ id: z.int(), login: z.string() });

const evidence = z.object({
  type: z.enum(['commit', 'pull', 'release', 'checks', 'caller']),
  title: z.string(),
  source: z.string().meta({ description: 'The repository’s name, or the contract’s address.' }),
  url: z.string().nullable(),
  at: instant,
  note: z.string().nullable().meta({ description: 'What it earned, or why it was left out.' }),
  author: githubAccount.optional().meta({ description: 'Of a pull request.' }),
  approvers: z
    .array(githubAccount)
    .optional()
    .meta({ description: 'Other people, as far as read.' }),
});

const evidenceList = z.object({
  data: z.array(evidence).meta({ description: 'At most 200, newest first.' }),
  total: z.int(),
});

export const weekEvidence = week
  .extend({
    counted: evidenceList,
    left_out: evidenceList,
    not_counted: z
      .array(z.object({ source: z.string(), reason: z.string() }))
      .optional()
      .meta({ description: 'Repositories that could not be read, or in which nothing counted.' }),
    is_withheld: z.boolean().optional().meta({
      description: 'The builder hides their links, so only they and organisers get the lists.',
    }),
  })
  .meta({ id: 'IndexWeekEvidence' });

const realTime = indexHistory.extend({
  is_refreshing: z.boolean(),
  next_refresh_at: instant.nullable().meta({ description: 'Null if one may be asked for now.' }),
});

const user = z.object({ id: text(64).meta({ description: 'A user’s id or username.' }) });
const project = z.object({ id: serial });

export const getStakingCard = endpoint({
  method: 'GET',
  path: '/api/profile/staking/users/{id}/user-staking-card',
  summary: 'A builder’s card, with their place in the standings',
  access: 'public',
  params: user,
  reply: userCard.extend({ ...place.shape, backers: z.int() }),
});

export const getBuilderIndex = endpoint({
  method: 'GET',
  path: '/api/profile/staking/users/{id}/build-index/history',
  summary: 'A builder’s index and contest score, by week',
  access: 'public',
  params: user,
  reply: indexHistory,
});

export const getBuilderWeek = endpoint({
  method: 'GET',
  path: '/api/profile/staking/users/{id}/build-index/weeks/{week_start}',
  summary: 'What counted in one of a builder’s weeks, and what was left out',
  access: 'public',
  params: user.extend({ week_start: day }),
  reply: weekEvidence,
});

export const getProjectIndex = endpoint({
  method: 'GET',
  path: '/api/profile/staking/projects/{id}/build-index/history',
  summary: 'A submitted project’s index and contest score, by week',
  access: 'public',
  params: project,
  reply: indexHistory,
});

export const getProjectWeek = endpoint({
  method: 'GET',
  path: '/api/profile/staking/projects/{id}/build-index/weeks/{week_start}',
  summary: 'What counted in one of a project’s weeks, and what was left out',
  access: 'public',
  params: project.extend({ week_start: day }),
  reply: weekEvidence,
});

export const getIndexStatistics = endpoint({
  method: 'GET',
  path: '/api/profile/staking/build-index/statistics',
  summary: 'The build index over all builders',
  access: 'public',
  reply: z.object({ builders: z.int(), median: z.number(), highest: z.number() }),
});

export const getRealTimeIndex = endpoint({
  method: 'GET',
  path: '/api/profile/staking/build-index/real-time',
  summary: 'The signed-in builder’s index, and whether it is being read again',
  access: 'user',
  reply: realTime,
});

export const refreshIndex = endpoint({
  method: 'POST',
  path: '/api/profile/staking/build-index/real-time/refresh',
  summary: 'Read the signed-in builder’s activity, and their projects’, ahead of the daily turn',
  access: 'user',
  rate: 'lookup',
  reply: realTime,
});
