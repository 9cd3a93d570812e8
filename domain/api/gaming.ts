import { z } from 'zod';
import { GAMING_RULES } from '../scoring/gaming-rules.ts';
import { endpoint } from './endpoint.ts';
import { instant } from './fields.ts';

const { listed } = GAMING_RULES;

const entrant = z.object({
  kind: z.enum(['builder', 'project']),
  name: z.string().meta({ description: 'The username, or the project’s name.' }),
  title: z.string(),
  is_banned: z.boolean(),
  is_demo: z.boolean(),
});

const evidence = z.object({
  who: z.string().meta({ description: 'A GitHub login, or a wallet.' }),
  username: z.string().nullable().meta({ description: 'Of their account here, if they have one.' }),
  note: z.string(),
  at: instant,
  url: z.string().nullable().meta({ description: 'The pull request, or the transaction.' }),
});

const finding = z.object({
  pattern: z.enum(['pair', 'team_funded', 'faucet_funded', 'same_days', 'stakers']),
  entrants: z.array(entrant).meta({ description: 'Who gains by it.' }),
  summary: z.string(),
  evidence: z.object({
    data: z.array(evidence).meta({ description: `At most ${listed.evidence}, newest first.` }),
    total: z.int(),
  }),
});

export const getGaming = endpoint({
  method: 'GET',
  path: '/api/admin/gaming',
  summary: 'What deserves a look before settling. It proves nothing, and changes nothing.',
  access: 'organiser',
  reply: z.object({
    data: z.array(finding).meta({
      description: `Pairs, then callers, then stakers: the largest ${listed.findings} of each.`,
    }),
    total: z.int(),
  }),
});
