import { z } from 'zod';
import { MAX_LINK_LENGTH } from '../building/project.ts';
import { endpoint } from './endpoint.ts';
import { done, id, serial, text } from './fields.ts';

const connection = z
  .object({
    id: z.string().meta({ description: 'The `account` of the route that disconnects it.' }),
    provider: z.enum(['metamask', 'github', 'solana']),
    uid: z.string().meta({ description: 'The address, or GitHub’s numeric id.' }),
    name: z.string(),
    url: z.string().nullable(),
    is_locked: z.boolean().meta({ description: 'It can never be disconnected.' }),
    lock_reason: z.string().nullable(),
  })
  .meta({ id: 'Connection' });

/** How a visit to GitHub ended. The callback adds it to `next` as `?github=`. */
export const githubOutcome = z.enum([
  'linked',
  'not_admin', // Linked, but GitHub did not confirm them as admin of each repository to prove.
  'signed_in',
  'proved',
  'denied', // The person cancelled.
  'expired', // The visit is late, used or unknown, or GitHub refused its code.
  'signed_out', // The user who started it is no longer the one signed in.
  'taken', // Another user has the account.
  'other_account', // It is not the linked account, and this visit may not change that.
  'unavailable', // GitHub is down, or refused this site.
]);

export const getConnections = endpoint({
  method: 'GET',
  path: '/api/passport/social/connections/',
  summary: 'The signed-in user’s wallets and GitHub account',
  access: 'user',
  reply: z.object({ data: z.array(connection), github_oauth_enabled: z.boolean() }),
});

export const getPublicAccounts = endpoint({
  method: 'GET',
  path: '/api/passport/users/{id}/accounts/',
  summary: 'The connections that anyone can see: the wallet, and GitHub unless it is hidden',
  access: 'public',
  params: z.object({ id }),
  reply: z.object({
    data: z.array(connection.pick({ provider: true, uid: true, name: true, url: true })),
  }),
});

export const startGithubLogin = endpoint({
  method: 'POST',
  path: '/api/passport/github/login/',
  summary: 'Start signing in with GitHub, connecting it, or proving yourself with it',
  access: 'public',
  rate: 'lookup',
  body: z.object({
    process: z.enum(['login', 'connect', 'prove']).meta({
      description:
        '`connect` needs a proof if it could change the link. `prove` signs in again, with the linked account only.',
    }),
    next: text(MAX_LINK_LENGTH).meta({ description: 'The path on this site to come back to.' }),
    project_id: serial.optional().meta({
      description: 'Also proves control of those of its repositories that you administer.',
    }),
  }),
  reply: z.object({ authorize_url: z.string() }),
});

const CHALLENGE = '/api/passport/github/challenge/';

export const getGithubChallenge = endpoint({
  method: 'GET',
  path: CHALLENGE,
  summary: 'A code to put in a public gist. It stays the same until it is used.',
  access: 'user',
  reply: z.object({ code: z.string(), new_gist_url: z.string() }),
});

export const answerGithubChallenge = endpoint({
  method: 'POST',
  path: CHALLENGE,
  summary: 'Link the GitHub account that published the code',
  access: 'user',
  needsProof: true,
  rate: 'lookup',
  body: z.object({
    gist: text(MAX_LINK_LENGTH).meta({ description: 'The gist’s address, or the username.' }),
  }),
  reply: connection,
});

export const disconnect = endpoint({
  method: 'POST',
  path: '/api/passport/social/{account}/disconnect/',
  summary: 'Unlink an account that is neither locked nor your last way to sign in',
  access: 'user',
  needsProof: true,
  params: z.object({ account: text(64) }),
  reply: done,
});
