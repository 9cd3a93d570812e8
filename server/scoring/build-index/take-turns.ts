import { and, eq } from 'drizzle-orm';
import { said } from '#domain/language/t.ts';
import { HOUR } from '#domain/time.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { notify } from '#server/platform/db/database.ts';
import { GitHubUnavailable } from '#server/platform/github/unavailable.ts';
import type { Services } from '#server/platform/services.ts';
import type { IndexServices } from './callers.ts';
import { Postponed } from './postponed.ts';
import { publish } from './publish.ts';
import { readDueWeeks } from './read-weeks.ts';
import { enrol, isAnyDueBy, nextDue, nextTurnAt } from './schedule.ts';
import { indexSubjects, type Subject } from './tables.ts';
import { GATHERING, hurryWeights, orderWeights } from './weights.ts';

/** Turns between two looks for newcomers, and between two announcements. */
const ROUND = 20;

/** What most turns stay within. Without room for it, a turn waits for the next minute unharmed. */
const SEARCHES_A_TURN = 6;

/** Between the tries at a last turn that could not read everything. */
const AFTER_THE_END = 6 * HOUR;

function postponement({ log }: Services, subject: Subject, err: unknown): Postponed {
  if (err instanceof Postponed) return err;
  if (err instanceof GitHubUnavailable) return new Postponed(`${err.problem}.`, err.wait);
  log.error({ err, subject: subject.id }, 'Reading a build index failed');
  return new Postponed(said('The last reading failed.'), HOUR);
}

/** Resolves to false if GitHub gave no answer. */
async function takeTurn(
  services: IndexServices,
  subject: Subject,
  stopping?: AbortSignal,
): Promise<boolean> {
  const { db, clock, wallClock } = services;
  // Read after the subject, so that `resumeTurns` voids any turn that has an older end.
  const contest = await readContestRow(db);
  const endedAt = contest.endedAt.getTime();
  const now = clock.now();
  const turn = {
    subject,
    now,
    startedAt: contest.startedAt.getTime(),
    until: Math.min(now, endedAt - 1),
    isOver: now >= endedAt,
    stopping,
  };
  let failure: unknown;
  const isAnyOpen = await readDueWeeks(services, turn).catch((error) => {
    failure = error;
  });
  if (failure && stopping?.aborted) return false;

  const postponed = failure ? postponement(services, subject, failure) : undefined;
  const outcome = postponed
    ? { problem: postponed.message, retryAt: wallClock.now() + postponed.wait }
    : {
        problem: null,
        retryAt: null,
        readAt: now,
        turn: subject.turn + 1,
        turnAt: turn.isOver && isAnyOpen ? now + AFTER_THE_END : nextTurnAt(subject, now, endedAt),
      };
  const lacksGitHub = failure instanceof GitHubUnavailable;
  await db.transaction(async (tx) => {
    if ((await publish(tx, subject, turn.until, lacksGitHub, wallClock.now())) && !turn.isOver)
      await orderWeights(tx, wallClock.now());
    // If another turn was asked for meanwhile, the subject stays due.
    await tx
      .update(indexSubjects)
      .set({ ...outcome, isAwaited: false })
      .where(and(eq(indexSubjects.id, subject.id), eq(indexSubjects.turn, subject.turn)));
  });
  return !lacksGitHub;
}

/** Resolves to true if more may be due. */
async function takeRound(services: IndexServices, stopping?: AbortSignal): Promise<boolean> {
  const { db, clock, wallClock, github } = services;
  await enrol(db, clock.now());
  let subject = await nextDue(services);
  if (!subject || !github.maySearch(SEARCHES_A_TURN)) return false;
  const { isAwaited } = subject;
  let mayGoOn = true;
  // Whoever is awaited does not wait for the rest of a round.
  for (let turns = 0; turns < ROUND && mayGoOn && subject?.isAwaited === isAwaited; turns++) {
    const isAnswered = await takeTurn(services, subject, stopping);
    subject = await nextDue(services);
    // Without GitHub, each still has one try, which scores its callers. Retries then take turns.
    const isWorthTrying = isAnswered || subject?.retryAt === null;
    mayGoOn = isWorthTrying && !stopping?.aborted && github.maySearch(SEARCHES_A_TURN);
  }
  const isAnyoneWaiting = isAwaited && !subject?.isAwaited;
  if (isAnyoneWaiting || !(await isAnyDueBy(db, clock.now() + GATHERING))) {
    await hurryWeights(db, wallClock.now());
  }
  await notify(db, 'chain');
  return mayGoOn;
}

/** Reads every builder and project that is due. One replica reads at a time, a request at a time. */
export async function takeDueTurns(services: IndexServices, stopping?: AbortSignal): Promise<void> {
  let hasMore = true;
  while (hasMore && !stopping?.aborted) {
    hasMore = await services.exclusively('build-index', () => takeRound(services, stopping));
  }
}
