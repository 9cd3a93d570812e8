import { GRACE } from '#domain/scoring/index-weeks.ts';
import { judgeWeek, withEarlier } from '#domain/scoring/judge-week.ts';
import type { Evidence } from '#domain/scoring/tally.ts';
import { DAY, WEEK } from '#domain/time.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import { searchWork } from '#server/platform/github/search.ts';
import { postActivities } from './activities.ts';
import { callerReader, type IndexServices } from './callers.ts';
import { codeReader } from './read-code.ts';
import { remember } from './remember.ts';
import { findLinks, findSources } from './sources.ts';
import type { Subject } from './tables.ts';
import { type JudgedWeek, readOpenEvidence } from './weeks.ts';

/** So that a builder's three searches fit one minute's quota, however much they find. */
const SEARCH_PAGES = { authenticated: 5, anonymous: 2 };

/** Room for one more turn. Some refusals never end, and an open week takes backdated commits. */
const PATIENCE = DAY;

export interface Turn {
  subject: Subject;
  now: number;
  /** The contest's start. */
  startedAt: number;
  /** Nothing later counts. */
  until: number;
  /** The contest has ended, so this is the last. */
  isOver: boolean;
  stopping: AbortSignal | undefined;
}

/**
 * A source that cannot be read takes nothing away: what it last gave stays. A week that lacks the
 * chain or GitHub is kept as of the turn before, so it counts, stays due and cannot freeze.
 */
interface WeekReader {
  read(weekStart: number): Promise<JudgedWeek>;
  readCallersAlone(weekStarts: number[]): Promise<JudgedWeek[]>;
}

const fromGitHub = (list?: { data: Evidence[] }): Evidence[] =>
  list?.data.filter(({ type }) => type !== 'caller') ?? [];

/** Reads weeks from `since` on. */
export async function weekReader(
  services: IndexServices,
  github: Reader,
  { subject, now, until, isOver }: Turn,
  since: number,
): Promise<WeekReader> {
  const { db } = services;
  const links = await findLinks(db, subject);
  const projectIds = [...new Set(links.filter(({ isOwn }) => isOwn).map(({ id }) => id))];
  const callers = await callerReader(services, projectIds, until);
  const stored = await readOpenEvidence(db, subject.id);
  const partial = { subjectId: subject.id, turn: subject.turn - 1, isFrozen: false, readAt: now };

  const openCode = remember(async (from: number) => {
    const scope = { ...(await findSources(db, github, subject, links)), until };
    const pages = SEARCH_PAGES[services.github.hasCredentials ? 'authenticated' : 'anonymous'];
    const login = scope.builderLogin;
    const found = login ? await searchWork(github, login, from, pages) : undefined;
    return { scope, readCode: codeReader(github, scope, found, from) };
  });

  async function read(weekStart: number): Promise<JudgedWeek> {
    const { scope, readCode } = await openCode(since);
    const earlier = fromGitHub(stored.get(weekStart)?.counted);
    const known = earlier.map(({ source }) => source);
    const { unread, isWhole, ...code } = await readCode(weekStart, known);
    const work = { ...code, callers: await callers.read(weekStart) };
    await postActivities(db, subject, work, scope, services.wallClock.now());
    // A search may miss what it found before. Only a repository that is read whole can disown work.
    const isKept = ({ source }: Evidence): boolean =>
      unread.has(source) ||
      (!!scope.builderLogin && !scope.repos.some(({ full_name }) => full_name === source));
    const isOvertaken = ({ type, source, at }: Evidence): boolean =>
      type === 'checks' &&
      work.checks.some((later) => later.source === source && later.at >= Date.parse(at));
    const kept = earlier.filter((entry) => isKept(entry) && !isOvertaken(entry));
    const closesAt = Math.min(weekStart + WEEK + GRACE, isOver ? until : Infinity);
    const isFrozen =
      now >= (isWhole ? closesAt : Math.max(closesAt, subject.enrolledAt) + PATIENCE);
    return {
      ...withEarlier(judgeWeek(work, scope), { counted: kept, leftOut: [] }),
      unread: [...unread].map(([source, reason]) => ({ source, reason })),
      ...partial,
      ...(callers.isWhole && { turn: subject.turn, isFrozen }),
      weekStart,
    };
  }

  async function readCallersAlone(weekStarts: number[]): Promise<JudgedWeek[]> {
    const weeks: JudgedWeek[] = [];
    for (const weekStart of callers.hasContracts ? weekStarts : []) {
      const work = { commits: [], pulls: [], releases: [], checks: [] };
      const fresh = judgeWeek(
        { ...work, callers: await callers.read(weekStart) },
        { teamIds: [], guestIn: [], until },
      );
      const { counted, left_out, not_counted: unread = [] } = stored.get(weekStart) ?? {};
      const earlier = { counted: fromGitHub(counted), leftOut: fromGitHub(left_out) };
      weeks.push({ ...withEarlier(fresh, earlier), unread, ...partial, weekStart });
    }
    return weeks;
  }

  return { read, readCallersAlone };
}
