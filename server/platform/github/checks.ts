import { z } from 'zod';
import type { Commit } from '#domain/scoring/index-work.ts';
import type { Reader } from './reader.ts';

const checkRuns = z.object({
  check_runs: z.array(z.object({ conclusion: z.string().nullable() })),
});

const combinedStatus = z.object({ statuses: z.array(z.object({ state: z.string() })) });

const hasFailed = (outcome: string | null): boolean =>
  outcome === 'failure' || outcome === 'timed_out' || outcome === 'error';

/**
 * By the check runs and commit statuses that came to a verdict, or undefined if none did. One that
 * is running, skipped, cancelled, stale or awaiting approval says nothing about the code.
 */
export async function readChecksPassed(
  github: Reader,
  { source, sha }: Commit,
): Promise<boolean | undefined> {
  const path = `/repos/${source}/commits/${sha}`;
  const runs = await github.get(`${path}/check-runs?per_page=100`, checkRuns);
  const conclusions = runs?.check_runs.map(({ conclusion }) => conclusion) ?? [];
  if (conclusions.some(hasFailed)) return false;
  const combined = await github.get(`${path}/status?per_page=100`, combinedStatus);
  const states = combined?.statuses.map(({ state }) => state) ?? [];
  if (states.some(hasFailed)) return false;
  return [...conclusions, ...states].includes('success') || undefined;
}
