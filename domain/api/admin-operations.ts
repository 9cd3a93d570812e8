// The console's routes for the contest's end, the server's health and the audit log.

import { z } from 'zod';
import { AUDITED, type AuditedAction } from '../contest/console.ts';
import { corrected, reasoned } from './admin-moderation.ts';
import { endpoint } from './endpoint.ts';
import {
  address,
  done,
  instant,
  namedUser,
  pageOf,
  paging,
  text,
  wei,
  wholeNumber,
} from './fields.ts';

const change = { method: 'POST', access: 'organiser', reply: done } as const;
const read = { method: 'GET', access: 'organiser' } as const;
const byFile = z.object({ file: text(64) });
const version = wholeNumber(1, 1_000_000).optional().meta({
  description: 'Of the settlement. The number after the last gives what an amendment would hold.',
});
const reviewed = text(64).meta({ description: 'Of the reviewed results.' });

export const endContest = endpoint({
  ...change,
  path: '/api/admin/end',
  summary: 'End the contest on the chain, for good. A job sends the transaction.',
  body: reasoned.extend({ confirmation: text(200).meta({ description: 'The contest’s name.' }) }),
});

export const getResults = endpoint({
  ...read,
  path: '/api/admin/results',
  summary: 'How far the contest is from being settled, and the sheets of its results',
  query: z.object({ version }),
  reply: z.object({
    stage: z.enum(['ongoing', 'ending', 'claiming', 'review', 'settled']),
    claims_close_at: instant,
    settled_at: instant.nullable(),
    doubts: z.array(z.string()).meta({ description: 'Why the results may still change.' }),
    digest: z.string().meta({ description: 'SHA-256 of the sheets as they stand.' }),
    sheets: z.array(z.object({ file: z.string(), rows: z.int(), columns: z.array(z.string()) })),
    versions: z.array(
      z.object({
        version: z.int(),
        settled_at: instant,
        digest: z.string(),
        reason: z.string().nullable(),
      }),
    ),
    amendment: z
      .object({ digest: z.string(), changes: z.array(z.string()) })
      .nullable()
      .meta({ description: 'What amending now would do. Null if it would change no byte.' }),
  }),
});

export const getSheetRows = endpoint({
  ...read,
  path: '/api/admin/results/{file}/rows',
  summary: 'The rows of one sheet',
  params: byFile,
  query: z.object({ ...paging, version }),
  reply: pageOf(z.array(z.string())),
});

export const getSheet = endpoint({
  ...read,
  path: '/api/admin/results/{file}',
  summary: 'One sheet, as the `export` command writes it',
  params: byFile,
  query: z.object({ version }),
  reply: z.object({ csv: z.string() }),
});

export const settleResults = endpoint({
  ...change,
  path: '/api/admin/settlement',
  summary: 'Freeze the results, once claims have closed',
  body: reasoned.extend({
    digest: reviewed,
    accept_doubts: z
      .boolean()
      .optional()
      .meta({ description: 'Settle although the results may still change.' }),
  }),
});

export const amendResults = endpoint({
  ...change,
  path: '/api/admin/amendment',
  summary: 'Settle the results anew, as their next version. The earlier ones are kept.',
  body: corrected.extend({ digest: reviewed }),
});

export const getHealth = endpoint({
  ...read,
  path: '/api/admin/health',
  summary: 'The indexer, the jobs and the operator’s gas. Null means that the chain is silent.',
  reply: z.object({
    indexed_block: z.int(),
    blocks_behind: z.int().nullable(),
    operator: address,
    operator_gas: wei.nullable(),
    has_operator_key: z.boolean().meta({ description: 'Without it, the operator’s work waits.' }),
    operator_named_by: address
      .nullable()
      .meta({ description: 'The wallet that can name another operator. Also null if none can.' }),
    missing_history: z.array(
      z.object({
        from_block: z.int(),
        to_block: z.int(),
        since: instant.nullable(),
        until: instant,
        is_recovered: z.boolean().meta({ description: 'From the contracts’ state after it.' }),
      }),
    ),
    corrections: z.int().meta({ description: 'Differences from the contracts, all put right.' }),
    latest_corrections: z.array(z.object({ id: z.int(), found_at: instant, note: z.string() })),
    waiting_jobs: z.int(),
    failed_jobs: z.int(),
    latest_failures: z.array(
      z.object({ id: z.int(), kind: z.string(), failed_at: instant, error: z.string() }),
    ),
  }),
});

export const retryJob = endpoint({
  ...change,
  path: '/api/admin/jobs/{id}/retry',
  summary: 'Queue a failed job again',
  params: z.object({ id: wholeNumber(1, Number.MAX_SAFE_INTEGER) }),
});

export const getAuditLog = endpoint({
  ...read,
  path: '/api/admin/audit-log',
  summary: 'What organisers have done, newest first',
  query: z.object(paging),
  reply: pageOf(
    z.object({
      id: z.int(),
      actor: namedUser,
      at: instant,
      action: z.enum(Object.keys(AUDITED) as AuditedAction[]),
      target: z.string(),
      reason: z.string().nullable(),
    }),
  ),
});
