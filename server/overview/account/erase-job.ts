import { setImmediate as letOthersIn } from 'node:timers/promises';
import {
  eraseSomeComments,
  eraseSomeLikes,
  eraseSomePosts,
} from '#server/feed/posts/erase-activity.ts';
import { eraseSomeFollows } from '#server/people/follows/erase-follows.ts';
import { eraseSomeNotifications } from '#server/people/notifications/erase-notifications.ts';
import { reviseUser } from '#server/people/profiles/accounts.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { JobHandler } from '#server/platform/jobs/runner.ts';
import type { Services } from '#server/platform/services.ts';

export const ERASE_JOB = 'erase_account';

type Step = (db: Db, userId: string, now: number) => Promise<boolean>;

export const WRITINGS: Step[] = [eraseSomePosts, eraseSomeComments];
/** What an account can have any amount of, and other people's rows count. */
export const ACTIVITY: Step[] = [
  ...WRITINGS,
  eraseSomeLikes,
  eraseSomeFollows,
  eraseSomeNotifications,
];

/** Takes each step until it finds nothing, or `most` times. */
export async function eraseInSteps(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  userId: string,
  steps: Step[],
  most = Infinity,
): Promise<void> {
  for (const step of steps) {
    for (let taken = 0; taken < most && (await step(db, userId, clock.now())); taken += 1) {
      // The embedded database answers without a turn of the event loop.
      await letOthersIn();
    }
  }
}

/** It goes by the old account's id, so it cannot reach the wallet's next account. */
export function eraseJob(services: Services): JobHandler {
  return {
    async run(payload) {
      const { userId } = payload as { userId: string };
      await eraseInSteps(services, userId, ACTIVITY);
      await reviseUser(services.db, userId, { isErasing: false });
    },
    // What is left stays out of sight until an organiser retries the job.
    async giveUp() {},
  };
}
