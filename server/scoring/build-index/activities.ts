import { createHash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { ACTIVITY_LINES, ACTIVITY_TITLES } from '#domain/feed/activity-words.ts';
import { GRACE, weekStartOf } from '#domain/scoring/index-weeks.ts';
import type { Scope, WeekOfWork, Work } from '#domain/scoring/index-work.ts';
import { flawIn } from '#domain/scoring/judge-week.ts';
import { tidyText, tidyTitle } from '#domain/text/text.ts';
import { DAY } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { saveActivity } from '#server/feed/posts/save-activity.ts';
import { trendScore } from '#server/feed/posts/trend-score.ts';
import { broadcast } from '#server/people/notifications/broadcast.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Sources } from './sources.ts';
import type { Subject } from './tables.ts';

const LISTED = 5;
const TITLE_SHOWN = 120;

const KINDS = [
  { kind: 'pulls', one: ACTIVITY_TITLES.pull, many: ACTIVITY_TITLES.pulls },
  { kind: 'releases', one: ACTIVITY_TITLES.release, many: ACTIVITY_TITLES.releases },
] as const;

function idOf(...parts: (string | number)[]): string {
  const hex = createHash('sha256').update(parts.join('/')).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*$/, '$1-$2-8$3-8$4-$5');
}

/** The stand-in's addresses are paths, which a post would not show as links. */
function contentOf(works: Work[]): string {
  const lines = works.slice(-LISTED).map(({ title, source, url }) => {
    const link = url?.startsWith('http') ? `\n${url}` : '';
    return (works.length > 1 ? `${title} (${source})` : ACTIVITY_LINES.source(source)) + link;
  });
  const more = works.length > LISTED ? [ACTIVITY_LINES.earlier(String(works.length - LISTED))] : [];
  return tidyText([...lines, ...more].join('\n'));
}

/**
 * A builder gets one post a week for merged work and one for releases, which later ones that week
 * are added to. Only recent work is news, so a newcomer's past makes no posts.
 */
export async function postActivities(
  db: Db,
  { userId, salt, readAt }: Subject,
  week: WeekOfWork,
  scope: Scope & Pick<Sources, 'projectOf'>,
  wallNow: number,
): Promise<void> {
  if (!userId) return;
  const newsSince = scope.until - (readAt === null ? DAY : GRACE);
  for (const { kind, one, many } of KINDS) {
    const works = week[kind].filter((work) => !flawIn(work, scope)).sort((a, b) => a.at - b.at);
    const news = works.find(({ at }) => at > newsSince);
    if (!news) continue;
    if (await db.$count(builders, and(eq(builders.userId, userId), eq(builders.banned, true))))
      return;
    const headline = one([...news.title].slice(0, TITLE_SHOWN).join(''));
    const title = tidyTitle(works.length > 1 ? many(String(works.length)) : headline);
    const content = contentOf(works);
    const id = idOf(salt, kind, weekStartOf(news.at));
    const shipped = {
      kind: 'shipped',
      cause: id,
      postId: id,
      actorId: userId,
      at: news.at,
    } as const;
    await db.transaction(async (tx) => {
      await saveActivity(tx, {
        id,
        userId,
        type: 'GITHUB',
        title,
        content,
        projectId: scope.projectOf.get(news.source),
        trendScore: trendScore(news.at, 0),
        createdAt: news.at,
      });
      await broadcast(tx, { audience: 'backers and followers', news: shipped }, wallNow);
    });
  }
}
