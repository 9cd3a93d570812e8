import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { GRACE, indexWeeksAt } from '#domain/scoring/index-weeks.ts';
import { judgeWeek } from '#domain/scoring/judge-week.ts';
import { DAY, HOUR, MINUTE, WEEK } from '#domain/time.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import type { Services } from '#server/platform/services.ts';
import { postActivities } from './activities.ts';
import { backfillLimit, backfillSpent, chargeBackfill } from './backfill-quota.ts';
import { callerReader, type IndexServices } from './callers.ts';
import { Postponed } from './postponed.ts';
import { codeReader } from './read-code.ts';
import { findSources } from './sources.ts';
import type { Subject } from './tables.ts';
import { type JudgedWeek, readWeeks, saveWeeks } from './weeks.ts';

/** Shares of GitHub's hourly limit that a turn leaves unspent. One that was asked for is a luxury. */
const RESERVE = { routine: 0.2, asked: 0.5, anonymous: 0.5 };

type ReadWeek = (weekStart: number) => Promise<JudgedWeek>;

interface Turn {
  subject: Subject;
  now: number;
  /** Nothing later counts. */
  until: number;
  /** The contest has ended, so this is the last. */
  isOver: boolean;
  stopping: AbortSignal | undefined;
}

function readerFor({ github }: Services, { subject, stopping }: Turn, count: () => void): Reader {
  async function beforeRequest(): Promise<void> {
    count();
    // PGlite and the stand-in never give the event loop back by themselves.
    await yieldToOthers();
    stopping?.throwIfAborted();
  }
  if (github.hasCredentials) {
    const isAsked = subject.isAwaited && subject.readAt !== null;
    return github.reading({ beforeRequest, reserve: isAsked ? RESERVE.asked : RESERVE.routine });
  }
  // One week may need more than an hour's quota, so what earlier hours read is not asked again.
  return github.reading({ beforeRequest, reserve: RESERVE.anonymous, maxAge: DAY });
}

async function weeksToRead(
  { db }: Services,
  { subject, now, until, isOver }: Turn,
): Promise<number[]> {
  const stored = await readWeeks(db, subject.id);
  return indexWeeksAt(until).filter((start) => {
    const week = stored.find(({ weekStart }) => weekStart === start);
    if (!week) return true;
    return !week.isFrozen && (isOver || week.turn < subject.turn || week.readAt < now - DAY);
  });
}

async function weekReader(
  services: IndexServices,
  github: Reader,
  turn: Turn,
  since: number,
): Promise<ReadWeek> {
  const { db } = services;
  const { subject, now, until, isOver } = turn;
  const scope = { ...(await findSources(db, github, subject)), until };
  const readCode = codeReader(github, scope.repos, scope, since);
  const callers = await callerReader(services, scope.projectIds, until);
  // A week that lacks callers is kept as of the turn before: it counts, stays due and cannot freeze.
  const readIn = callers.isWhole ? subject.turn : subject.turn - 1;

  return async (weekStart) => {
    const work = { ...(await readCode(weekStart)), callers: await callers.read(weekStart) };
    await postActivities(db, subject, work, scope);
    const isFrozen = isOver || now >= weekStart + WEEK + GRACE;
    const week = { subjectId: subject.id, turn: readIn, weekStart, isFrozen, readAt: now };
    return { ...week, ...judgeWeek(work, scope) };
  };
}

/** Reads the weeks that need it, newest first. If it is cut short, those that are whole are kept. */
export async function readDueWeeks(services: IndexServices, turn: Turn): Promise<void> {
  const { subject } = turn;
  const due = await weeksToRead(services, turn);
  const isNewcomer = subject.readAt === null;
  const spentBefore = isNewcomer ? await backfillSpent(services) : 0;
  let isBackfill = false;
  let spent = 0;
  const github = readerFor(services, turn, () => {
    if (isBackfill) spent++;
  });

  const whole: JudgedWeek[] = [];
  let readWeek: ReadWeek | undefined;
  try {
    for (const weekStart of due) {
      isBackfill = isNewcomer && weekStart + WEEK <= subject.enrolledAt;
      if (isBackfill && spentBefore + spent >= backfillLimit(services)) {
        const wait = HOUR - (services.wallClock.now() % HOUR);
        throw new Postponed('Earlier weeks wait their turn behind other newcomers’.', wait);
      }
      readWeek ??= await weekReader(services, github, turn, Math.min(...due));
      whole.push(await readWeek(weekStart));
    }
  } finally {
    await saveWeeks(services.db, whole);
    await chargeBackfill(services, spent);
  }
  if (whole.some((week) => week.turn < subject.turn)) {
    throw new Postponed('Contract callers are still being read from the chain.', 15 * MINUTE);
  }
}
