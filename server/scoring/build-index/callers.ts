import { and, inArray, isNotNull } from 'drizzle-orm';
import { INDEX_WEEKS } from '#domain/build-index.ts';
import type { Caller } from '#domain/scoring/index-work.ts';
import { SECOND, WEEK } from '#domain/time.ts';
import { projectContracts } from '#server/building/projects/tables.ts';
import type { Services } from '#server/platform/services.ts';
import { readCallers } from '../contract-activity/callers.ts';

export interface IndexServices extends Services {
  /** Brings these projects' callers up to the chain's head. Resolves to false if it fell short. */
  scanCallers(projectIds: number[], stopping?: AbortSignal): Promise<boolean>;
}

/** A backfill that takes longer goes on in the background. */
const LONGEST_SCAN = 5 * SECOND;

interface CallerReader {
  /** A week's callers, one for each address. */
  read(weekStart: number): Promise<Caller[]>;
  hasContracts: boolean;
  /** False while the scan is behind, so that only the callers read so far are known. */
  isWhole: boolean;
}

export async function callerReader(
  { db, chain, scanCallers }: IndexServices,
  projectIds: number[],
  until: number,
): Promise<CallerReader> {
  const verified = and(
    inArray(projectContracts.projectId, projectIds),
    isNotNull(projectContracts.verifiedAt),
  );
  if (projectIds.length === 0 || (await db.$count(projectContracts, verified)) === 0)
    return { read: async () => [], hasContracts: false, isWhole: true };
  const isWhole = await scanCallers(projectIds, AbortSignal.timeout(LONGEST_SCAN)).catch(
    () => false,
  );
  const explorer = chain.network.explorer_url;

  async function read(weekStart: number): Promise<Caller[]> {
    const period = {
      from: weekStart - INDEX_WEEKS * WEEK,
      to: Math.min(weekStart + WEEK, until + 1),
    };
    const earlier = new Set<string>();
    const callers = new Map<string, Caller>();
    for (const call of await readCallers(db, projectIds, period)) {
      const { sender, minedAt } = call;
      if (minedAt < weekStart) {
        earlier.add(sender);
        continue;
      }
      // By its last day, which tells whether it called inside a contest that starts in mid-week.
      callers.set(sender, {
        title: sender,
        source: call.contract,
        url: explorer ? `${explorer}/tx/${call.txHash}` : null,
        at: minedAt,
        isTeam: call.isTeam || !!callers.get(sender)?.isTeam,
        isReturning: earlier.has(sender),
      });
    }
    return [...callers.values()];
  }
  return { read, hasContracts: true, isWhole };
}
