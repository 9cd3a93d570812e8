import { z } from 'zod';
import {
  MAX_REPORT_NOTE,
  REPORT_CATEGORIES,
  REPORTABLE,
  type ReportCategory,
} from '../contest/reports.ts';
import { reasoned } from './admin-moderation.ts';
import { endpoint } from './endpoint.ts';
import {
  done,
  flag,
  instant,
  intentHeaders,
  namedUser,
  pageOf,
  paging,
  prose,
  text,
} from './fields.ts';

const subject = z.object({
  kind: z.enum(REPORTABLE),
  id: z
    .union([text(36), z.int()])
    .meta({ description: 'Of the post, comment, project or person.' }),
});

const category = z.enum(Object.keys(REPORT_CATEGORIES) as ReportCategory[]);

export const fileReport = endpoint({
  method: 'POST',
  path: '/api/reports',
  summary: 'Report something to the organisers. It replaces your earlier report about the same.',
  access: 'user',
  rate: 'report',
  headers: intentHeaders,
  body: subject.extend({ category, note: prose(MAX_REPORT_NOTE).default('') }),
  reply: done,
});

const report = z.object({
  id: z.int(),
  category,
  note: z.string(),
  at: instant,
  reporter: namedUser.nullable().meta({ description: 'Null for an organiser whom it is about.' }),
});

export const getReports = endpoint({
  method: 'GET',
  path: '/api/admin/reports',
  summary: 'What waits for a decision, the most reported first; or what was dealt with',
  access: 'organiser',
  query: z.object({ ...paging, dealt_with: flag.optional() }),
  reply: pageOf(
    z.object({
      kind: z.enum(REPORTABLE),
      id: z.string(),
      title: z.string(),
      text: z.string(),
      path: z.string().meta({ description: 'Its page.' }),
      is_taken_down: z.boolean().meta({ description: 'It is itself hidden or banned.' }),
      author: namedUser.extend({ banned: z.boolean(), is_organiser: z.boolean() }),
      count: z.int(),
      newest_id: z.int().meta({ description: 'The `up_to` that dismisses them all.' }),
      reports: z.array(report).meta({ description: 'The latest 20.' }),
    }),
  ),
});

export const dismissReports = endpoint({
  method: 'POST',
  path: '/api/admin/reports/dismissal',
  summary: 'Close the reports about one thing. Those that came after `up_to` stay open.',
  access: 'organiser',
  body: subject.extend({ up_to: z.int32().min(1), ...reasoned.shape }),
  reply: done,
});
