import { eq } from 'drizzle-orm';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { CLAIM_GRACE } from '#domain/scoring/missions.ts';
import { tally } from '#domain/scoring/tally.ts';
import { WEEK } from '#domain/time.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { addProject } from '#server/building/projects/add-project.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { settle } from '#server/overview/admin/results.ts';
import { users } from '#server/people/profiles/tables.ts';
import { indexSubjects, indexWeeks } from '#server/scoring/build-index/tables.ts';
import { missionClaims } from '#server/scoring/missions/tables.ts';
import { newOrganiser } from './console.ts';
import type { useOwnApp } from './own-app.ts';
import { ok } from './projects.ts';
import { newAccount } from './users.ts';

type App = ReturnType<typeof useOwnApp>;

export type Results = Awaited<ReturnType<typeof resultsOn>>;
export type Entrant = Awaited<ReturnType<Results['person']>>;

/** An empty contest, with the means to fill and settle it through the console. */
export async function resultsOn(app: App) {
  await app.reset();
  const { db } = app;
  const organiser = await newOrganiser(app);
  const contest = await readContestRow(db);
  const ask = (path: string, body: object) =>
    organiser.post(`/api/admin/${path}`, { reason: 'Checked', ...body });
  const act = (path: string, body: object) => ok(ask(path, body));
  const results = () => organiser.read('/api/admin/results');
  const creditsOf = async (userId: string) =>
    (await db.select().from(missionClaims).where(eq(missionClaims.userId, userId))).map(
      ({ missionId }) => missionId,
    );

  async function score(of: { userId: string } | { projectId: number }, points: number) {
    const [subject] = await db
      .insert(indexSubjects)
      .values({ ...of, enrolledAt: 0 })
      .returning();
    const none = { data: [], total: 0 };
    await db.insert(indexWeeks).values({
      ...{ subjectId: subject.id, weekStart: weekStartOf(contest.startedAt.getTime()) + WEEK },
      ...{ score: points, counts: tally([]), effort: points, quality: 0, impact: 0 },
      ...{
        evidence: { counted: none, left_out: none },
        rulesVersion: 2,
        isFrozen: true,
        turn: 1,
        readAt: 0,
      },
    });
  }

  /** With a score, a builder. */
  async function person(points?: number, address = newAccount().address) {
    const user = await app.signIn(address);
    const [{ username }] = await db.select().from(users).where(eq(users.id, user.id));
    if (points !== undefined) {
      await addBuilders(db, [
        { userId: user.id, address, weeklyScores: [], joinedAt: new Date(0) },
      ]);
      await score({ userId: user.id }, points);
    }
    return { ...user, username };
  }

  return {
    organiser,
    ask,
    act,
    results,
    person,
    async project(ownerId: string, points: number) {
      const wallet = newAccount().address;
      const row = { ownerId, title: 'Kiln', createdAt: 0, submittedAt: 1, trackId: 1, wallet };
      const { id } = await addProject(db, row);
      await score({ projectId: id }, points);
      return { id, wallet, ownerId };
    },
    async grant(userId: string, amount: number) {
      const before = await creditsOf(userId);
      await act(`people/${userId}/credits`, { amount });
      return String((await creditsOf(userId)).find((id) => !before.includes(id)));
    },
    leave: ({ send, username }: { send: typeof organiser.send; username: string }) =>
      ok(send('DELETE', '/api/passport/user/delete/', { body: { username } })),
    async giveAddress({ post }: Pick<typeof organiser, 'post'>, address = newAccount().address) {
      await ok(post('/api/missions/payout-address', { address, confirmation: address }));
      return address;
    },
    async settle() {
      app.clock.advance(contest.endedAt.getTime() + CLAIM_GRACE - app.clock.now());
      // Its route first asks the chain, which this app has not.
      const review = { digest: (await results()).digest, reason: 'Checked' };
      await db.transaction((tx) => settle(tx, review, app.clock.now()));
    },
    async amend() {
      const { amendment } = await results();
      if (amendment) await act('amendment', { digest: amendment.digest, reason: 'Failed a check' });
    },
  };
}
