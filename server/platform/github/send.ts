import type { Octokit } from '@octokit/core';
import { RequestError } from '@octokit/request-error';
import { SECOND } from '#domain/time.ts';
import { GitHubUnavailable } from './unavailable.ts';

const TIMEOUT = 10 * SECOND;

export interface Reply {
  status: number;
  headers: Record<string, string | number | undefined>;
  data: unknown;
}

interface Call {
  method: 'GET' | 'POST';
  url: string;
  headers: Record<string, string | undefined>;
  data?: object;
}

/** Resolves to the reply, whatever its status. Throws only if there is none. */
export async function send(octokit: Octokit, call: Call): Promise<Reply> {
  try {
    // Octokit's own parser allows for integers that GitHub's ids never reach, and is far slower.
    const request = { signal: AbortSignal.timeout(TIMEOUT), parseSuccessResponseBody: false };
    const { status, headers, data } = await octokit.request({ ...call, request });
    return { status, headers, data: await new Response(data).json() };
  } catch (error) {
    if (error instanceof RequestError && error.response) return error.response;
    // The cause is dropped: it holds the request, with its secrets.
    throw new GitHubUnavailable('outage');
  }
}
