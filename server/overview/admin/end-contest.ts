import { and, eq, isNull } from 'drizzle-orm';
import { stakingAbi } from '#domain/abi/staking.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { auditLog } from '#server/contest/audit/tables.ts';
import { readEnd } from '#server/contest/contest-end/read-end.ts';
import { readContestRow, stageAt } from '#server/contest/contests/contest-row.ts';
import type { Mirror } from '#server/platform/chain/events.ts';
import type { CatchUp } from '#server/platform/chain/indexer.ts';
import { sendAsOperator } from '#server/platform/chain/operator.ts';
import { refusalIn } from '#server/platform/chain/refusal.ts';
import type { Clock } from '#server/platform/clock.ts';
import { type Db, notify } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import type { JobHandler } from '#server/platform/jobs/runner.ts';
import { jobs } from '#server/platform/jobs/tables.ts';
import type { Services } from '#server/platform/services.ts';

export const END_JOB = 'end-contest';

export async function isEnding(db: Db): Promise<boolean> {
  return (await db.$count(jobs, and(eq(jobs.kind, END_JOB), isNull(jobs.failedAt)))) > 0;
}

export async function orderEnd(
  tx: Db,
  { clock, wallClock }: Services,
  confirmation: string,
): Promise<Deed> {
  const contest = await readContestRow(tx);
  if (confirmation.trim().toLowerCase() !== contest.name.toLowerCase()) {
    throw refuseField('confirmation', { code: 'confirm_contest_name', name: contest.name });
  }
  if (stageAt(contest, clock.now()) === 'ended') {
    throw new ApiError(400, 'contest_already_ended');
  }
  if (await isEnding(tx)) return null;
  await enqueue(tx, END_JOB, {}, wallClock.now());
  return { action: 'contest.end', target: contest.name };
}

/** The contest's own end moves when the indexer sees the event. */
export function endJob(services: Services, catchUp: CatchUp): JobHandler {
  const address = services.chain.deployment.staking;
  return {
    async run() {
      await sendAsOperator(services, { address, abi: stakingAbi, functionName: 'endEarly' }).catch(
        (error) => {
          if (refusalIn(error) !== 'ContestEnded') throw error;
        },
      );
      await catchUp();
    },
    giveUp: (tx) => notify(tx, 'contest'),
  };
}

/** Ends it again if a reorg took the end back. It must come after `endMirror`. */
export function endOrderMirror(wallClock: Clock): Mirror {
  return {
    async rewind(tx) {
      const wasOrdered = (await tx.$count(auditLog, eq(auditLog.action, 'contest.end'))) > 0;
      const isLost = wasOrdered && !(await readEnd(tx)).isEarly;
      if (isLost) await enqueue(tx, END_JOB, {}, wallClock.now());
    },
  };
}
