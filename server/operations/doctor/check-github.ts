import { Octokit } from '@octokit/core';
import { formatCount } from '#domain/text/display.ts';
import { authorizationOf } from '#server/platform/github/client.ts';
import { send } from '#server/platform/github/send.ts';
import type { GitHubSettings } from '#server/platform/github/settings.ts';
import { type Finding, failure, fine, warning } from './finding.ts';

/** Any reply states the limit, and this one costs none of it. */
export async function checkGitHub(settings: GitHubSettings): Promise<Finding> {
  const authorization = authorizationOf(settings);
  const octokit = new Octokit({ userAgent: 'buildstake', request: { fetch: settings.fetch } });
  const url = `${settings.apiUrl}/rate_limit`;
  const reply = await send(octokit, { method: 'GET', url, headers: { authorization } }).catch(
    () => undefined,
  );
  if (reply?.status === 401) {
    const names = settings.token ? 'GITHUB_TOKEN' : 'GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET';
    return failure('GitHub refuses the credentials.', `Correct or renew ${names}.`);
  }
  const limit = Number(reply?.headers['x-ratelimit-limit']);
  if (!reply || reply.status >= 500 || !limit) {
    const mend = 'Check this machine’s network, and GITHUB_API_URL if it is set.';
    return failure(`${new URL(url).host} does not answer as GitHub’s API.`, mend);
  }
  const left = Number(reply.headers['x-ratelimit-remaining']);
  const quota = `${formatCount(left)} of ${formatCount(limit)} requests are left this hour`;
  if (!authorization) {
    const mend = 'Set GITHUB_TOKEN to a token with no scopes.';
    return warning(`${quota}, too few to score more than a handful of builders.`, mend);
  }
  if (left === 0) return warning(`${quota}.`, 'Wait, or use a token that nothing else uses.');
  return fine(`${quota}. Accounts are linked by ${settings.oauth ? 'OAuth or ' : ''}a gist.`);
}
