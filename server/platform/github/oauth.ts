import { createHash } from 'node:crypto';
import type { Octokit } from '@octokit/core';
import type { Logger } from 'pino';
import { z } from 'zod';
import { send } from './send.ts';
import type { GitHubSettings } from './settings.ts';
import { GitHubUnavailable } from './unavailable.ts';

interface Visit {
  state: string;
  /** PKCE's secret. Only its hash passes through the browser. */
  verifier: string;
  redirectUri: string;
}

export interface OAuth {
  authorizeUrl(visit: Visit): string;
  /** The person's token, or undefined if GitHub does not accept the code. */
  exchange(visit: Visit, code: string): Promise<string | undefined>;
}

// A refusal comes with status 200 too.
const exchanged = z.object({ access_token: z.string().optional(), error: z.string().optional() });

/** Asks for no scope: the token can read only what is public, and the person's own role in it. */
export function createOAuth(
  { apiUrl, webUrl, oauth }: GitHubSettings,
  octokit: Octokit,
  log: Logger,
): OAuth | undefined {
  if (!oauth) return undefined;
  return {
    authorizeUrl({ state, verifier, redirectUri }) {
      const query = new URLSearchParams({
        client_id: oauth.clientId,
        redirect_uri: redirectUri,
        state,
        code_challenge: createHash('sha256').update(verifier).digest('base64url'),
        code_challenge_method: 'S256',
      });
      return `${webUrl}/login/oauth/authorize?${query}`;
    },

    async exchange({ verifier, redirectUri }, code) {
      const reply = await send(octokit, {
        method: 'POST',
        url: new URL(`${webUrl}/login/oauth/access_token`, apiUrl).href,
        headers: { accept: 'application/json' },
        data: {
          client_id: oauth.clientId,
          client_secret: oauth.clientSecret,
          code,
          redirect_uri: redirectUri,
          code_verifier: verifier,
        },
      });
      const { access_token: token, error } = exchanged.safeParse(reply.data).data ?? {};
      if (token || error === 'bad_verification_code') return token;
      log.warn({ status: reply.status, error }, 'GitHub refused to exchange an OAuth code');
      throw new GitHubUnavailable(error ? 'refusal' : 'outage');
    },
  };
}
