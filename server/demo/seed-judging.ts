import { and, eq } from 'drizzle-orm';
import { searchTextOf } from '#domain/building/builder-search.ts';
import { TOP_MARK } from '#domain/scoring/reviews.ts';
import { hashOf } from '#server/identity/passport/hash.ts';
import { avatarPath } from '#server/people/avatars/routes.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { deal } from '#server/scoring/judging/deal.ts';
import { criteria, judges, reviews } from '#server/scoring/judging/tables.ts';
import { chance } from './chance.ts';
import { demoJudgeToken, SAMPLE_JUDGE } from './keys.ts';

const CRITERIA = [
  { name: 'Usefulness', weight: 3, description: 'Does it solve a problem that people have?' },
  { name: 'Execution', weight: 3, description: 'Does it work, and is it well made?' },
  { name: 'Originality', weight: 2, description: 'Does it try something new?' },
  { name: 'Presentation', weight: 1, description: 'Is it easy to understand and to try?' },
];

/** `scored` is how many of their projects they have got to. */
const PANEL = [
  { username: SAMPLE_JUDGE, nickname: 'Noor Haldane', lean: 0, scored: 3 },
  { username: 'demo-judge-2', nickname: 'Tobias Wrenfield', lean: -2, scored: Infinity },
  { username: 'demo-judge-3', nickname: 'Imara Castellane', lean: 1.5, scored: Infinity },
  { username: 'demo-judge-4', nickname: 'Juno Pellerin', lean: 0.5, scored: Infinity },
  { username: 'demo-judge-5', nickname: 'Anselm Okoro-Lind', lean: -0.5, scored: Infinity },
  { username: 'demo-judge-6', nickname: 'Wen Marchetti', lean: 1, scored: 9 },
];

const COMMENTS = [
  'It worked the first time that I tried it. Show that in the first ten seconds of the video.',
  'A clear idea, and steady work every week. The setup takes too many steps for a newcomer.',
  'I would like to see who has used it, and what you changed because of them.',
];

export async function seedJudging(tx: Db, createdAt: Date): Promise<void> {
  const asked = await tx.insert(criteria).values(CRITERIA).returning();
  const seats = [];
  for (const { username, nickname, ...habits } of PANEL) {
    const person = { username, nickname, shortIntro: 'An invented judge.' };
    const account = { ...person, avatar: avatarPath(username), searchText: searchTextOf(person) };
    const { id: userId } = onlyRow(
      await tx
        .insert(users)
        .values({ ...account, loginCount: 1, isDemo: true, createdAt })
        .returning(),
    );
    const seat = {
      name: nickname,
      userId,
      isGuest: true,
      linkHash: hashOf(demoJudgeToken(username)),
    };
    seats.push({ ...onlyRow(await tx.insert(judges).values(seat).returning()), ...habits });
  }
  await deal(tx);

  const dealt = await tx.select().from(reviews).orderBy(reviews.projectId);
  for (const { id, userId, lean, scored } of seats) {
    for (const { projectId } of dealt.filter(({ judgeId }) => judgeId === id).slice(0, scored)) {
      // Mostly small, and now and then enough for judges to disagree.
      const taste = 3 * (2 * chance(id, projectId) - 1) ** 3;
      const liking = 4 + 4 * chance('worth', projectId) + lean + taste;
      const markFor = (criterion: number): number =>
        Math.min(
          TOP_MARK,
          Math.max(1, Math.round(liking + 2 * chance(id, projectId, criterion) - 1)),
        );
      await tx
        .update(reviews)
        .set({
          marks: Object.fromEntries(
            asked.map((criterion) => [criterion.id, markFor(criterion.id)]),
          ),
          comment: COMMENTS[id % COMMENTS.length],
          isForTeam: id <= COMMENTS.length,
          writerId: userId,
        })
        .where(and(eq(reviews.judgeId, id), eq(reviews.projectId, projectId)));
    }
  }
}
