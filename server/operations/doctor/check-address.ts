import { getContest } from '#domain/api/contests.ts';
import { getForwarding } from '#domain/api/forwarding.ts';
import { SECOND } from '#domain/time.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { describeError } from '#server/platform/redact.ts';
import { type Finding, failure, fine, warning } from './finding.ts';

const OWN_MACHINE = ['localhost', '127.0.0.1', '[::1]'];
const USE_HTTPS =
  'Put an HTTPS proxy in front, as docs/running.md shows, and set public_url to its address.';

const SHARED_LIMIT = {
  unnamed: 'Have the proxy append the client’s address to X-Forwarded-For.',
  untrusted:
    'List the proxy in server.trusted_proxies or TRUSTED_PROXIES. The server’s log has its address.',
  relayed:
    'Another proxy, such as Cloudflare, stands before yours. Have yours trust it, as docs/running.md shows.',
};

export async function checkAddress(url: string, contest: ContestRow | undefined): Promise<Finding> {
  const { protocol, hostname } = new URL(url);
  if (protocol !== 'https:') {
    return OWN_MACHINE.includes(hostname)
      ? warning(`${url} is not HTTPS, and works on this machine only.`, USE_HTTPS)
      : failure(`${url} is not HTTPS: phones cannot install the app or use it offline.`, USE_HTTPS);
  }
  if (!contest) return fine(`${url} is HTTPS.`);

  const mend = 'Start `buildstake serve`, and check the DNS record, the proxy and its certificate.';
  try {
    const { status, body } = await ask(url + getContest.path);
    if (getContest.reply.safeParse(body).data?.user_directory_uuid !== contest.directoryUuid) {
      return warning(`${url} answers with status ${status}, but not with this contest.`, mend);
    }
    // A server of an earlier version has no such route.
    const seen = getForwarding.reply.safeParse((await ask(url + getForwarding.path)).body).data;
    if (!seen?.fault) return fine(`${url} is HTTPS, and serves this contest.`);
    return warning(
      `${url} serves this contest, but sees no client’s own address: visitors share one rate limit.`,
      SHARED_LIMIT[seen.fault],
    );
  } catch (error) {
    return warning(`${url} is HTTPS, but does not answer: ${describeError(error)}`, mend);
  }
}

async function ask(url: string): Promise<{ status: number; body: unknown }> {
  const signal = AbortSignal.timeout(10 * SECOND);
  const response = await fetch(url, { signal, redirect: 'manual' });
  return { status: response.status, body: await response.json().catch(() => null) };
}
