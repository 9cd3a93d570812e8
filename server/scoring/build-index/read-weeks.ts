import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { said } from '#domain/language/t.ts';
import { indexWeeksAt, weekStartOf } from '#domain/scoring/index-weeks.ts';
import { DAY, HOUR, MINUTE, WEEK } from '#domain/time.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import { GitHubUnavailable } from '#server/platform/github/unavailable.ts';
import type { Services } from '#server/platform/services.ts';
import { backfillLimit, backfillSpent, chargeBackfill } from './backfill-quota.ts';
import type { IndexServices } from './callers.ts';
import { Postponed } from './postponed.ts';
import { type Turn, weekReader } from './read-week.ts';
import { type JudgedWeek, readWeeks, saveWeeks } from './weeks.ts';

/** Shares of GitHub's hourly limit that a turn leaves unspent. One that was asked for is a luxury. */
const RESERVE = { routine: 0.2, asked: 0.5, anonymous: 0.5 };

/** How far back a late entrant's weeks of the contest are read. */
const LONGEST_PAST = 52 * WEEK;

function readerFor({ github }: Services, { subject, stopping }: Turn, count: () => void): Reader {
  async function beforeRequest(isSearch: boolean): Promise<void> {
    if (!isSearch) count();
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

/** Those of the index and those of the contest, newest first, and any older that were left open. */
async function weeksToRead(
  { db }: Services,
  { subject, now, startedAt, until, isOver }: Turn,
): Promise<number[]> {
  const stored = await readWeeks(db, subject.id);
  const starts = new Set([...indexWeeksAt(until), ...stored.map(({ weekStart }) => weekStart)]);
  const first = weekStartOf(Math.max(startedAt, until - LONGEST_PAST));
  for (let start = first; start <= until; start += WEEK) starts.add(start);
  return [...starts]
    .sort((a, b) => b - a)
    .filter((start) => {
      if (start > until) return false;
      const week = stored.find(({ weekStart }) => weekStart === start);
      if (!week) return true;
      return !week.isFrozen && (isOver || week.turn < subject.turn || week.readAt < now - DAY);
    });
}

/**
 * Reads the weeks that need it, newest first, and says whether it left any open.
 * If it is cut short, those that are whole are kept.
 */
export async function readDueWeeks(services: IndexServices, turn: Turn): Promise<boolean> {
  const { subject } = turn;
  const due = await weeksToRead(services, turn);
  if (due.length === 0) return false;
  const isNewcomer = subject.readAt === null;
  const spentBefore = isNewcomer ? await backfillSpent(services) : 0;
  let isBackfill = false;
  let spent = 0;
  const github = readerFor(services, turn, () => {
    if (isBackfill) spent++;
  });

  const whole: JudgedWeek[] = [];
  const reader = await weekReader(services, github, turn, Math.min(...due));
  try {
    for (const weekStart of due) {
      isBackfill = isNewcomer && weekStart + WEEK <= subject.enrolledAt;
      if (isBackfill && spentBefore + spent >= backfillLimit(services)) {
        const wait = HOUR - (services.wallClock.now() % HOUR);
        throw new Postponed(said('Earlier weeks wait their turn behind other newcomers’.'), wait);
      }
      whole.push(await reader.read(weekStart));
    }
  } catch (error) {
    if (error instanceof GitHubUnavailable) {
      whole.push(...(await reader.readCallersAlone(due.slice(whole.length))));
    }
    throw error;
  } finally {
    await saveWeeks(services.db, whole);
    await chargeBackfill(services, spent);
  }
  if (whole.some((week) => week.turn < subject.turn)) {
    throw new Postponed(said('Contract callers are still being read from the chain.'), 15 * MINUTE);
  }
  return whole.some(({ isFrozen }) => !isFrozen);
}
