import { sql } from 'drizzle-orm';
import { searchTextOf } from '#domain/building/builder-search.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { DAY } from '#domain/time.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { avatarPath } from '#server/people/avatars/routes.ts';
import { follows } from '#server/people/follows/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Deployment } from '#server/platform/chain/connect.ts';
import { schema } from '#server/platform/db/columns.ts';
import type { Db } from '#server/platform/db/database.ts';
import { chance } from './chance.ts';
import { type FeedPlan, seedFeed } from './feed/seed-feed.ts';
import type { Plan } from './plan.ts';
import { seedInvitation } from './projects/seed-invitation.ts';
import { seedProjects } from './projects/seed-projects.ts';
import { seedScreenshots } from './projects/seed-screenshots.ts';
import { seedAnnouncement } from './seed-announcement.ts';
import { seedAwards } from './seed-awards.ts';
import { seedBranding } from './seed-branding.ts';
import { seedDraws } from './seed-draws.ts';
import { seedInboxes } from './seed-inboxes.ts';
import { seedJudging } from './seed-judging.ts';
import { seedLanguages } from './seed-languages.ts';
import { seedProfiles } from './seed-profiles.ts';
import { seedPrograms } from './seed-programs.ts';
import { seedReports } from './seed-reports.ts';
import { seedRingAccounts } from './seed-ring.ts';
import { demoState } from './tables.ts';
import type { Terms } from './terms.ts';

/** Empties every table of this program, and no other. */
export async function eraseDatabase(db: Db): Promise<void> {
  const tables = await db
    .select({ name: sql<string>`format('%I.%I', schemaname, tablename)` })
    .from(sql`pg_tables`)
    .where(sql`schemaname = ${schema.schemaName}`);
  await db.execute(
    sql.raw(`truncate ${tables.map(({ name }) => name).join(', ')} restart identity`),
  );
}

/** Writes the contest, its people, projects and feed. Stakes are left to the indexer. */
export async function seedDatabase(
  db: Db,
  plan: Plan,
  terms: Terms,
  deployment: Deployment,
  feed: FeedPlan,
): Promise<void> {
  const { startedAt } = terms;
  // Scouts follow the builders that they stake on.
  const followed = plan.rounds.flat().filter(({ kind }) => kind === POOL_KIND.builder);

  await db.transaction(async (tx) => {
    const submissionsCloseAt = new Date(terms.endedAt.getTime() - DAY);
    await tx.insert(contests).values({ ...terms, submissionsCloseAt, deployment });
    await tx.insert(users).values(
      [...plan.builders, ...plan.scouts, ...plan.organisers].map((person) => ({
        id: person.id,
        address: person.account.address,
        username: person.username,
        nickname: person.nickname,
        shortIntro: person.shortIntro,
        location: person.location,
        avatar: avatarPath(person.username),
        searchText: searchTextOf(person),
        followers: followed.filter(({ builder }) => builder === person).length,
        following: followed.filter(({ scout }) => scout === person).length,
        loginCount: 1,
        isDemo: true,
        // Most sign up in the last days before the start.
        createdAt: new Date(
          startedAt.getTime() - chance(person.username, 'arrival') ** 2 * 10 * DAY,
        ),
      })),
    );
    await seedRingAccounts(tx, startedAt);
    await seedProfiles(tx, plan, startedAt);
    await addBuilders(
      tx,
      plan.builders.map(({ id, account }) => ({
        userId: id,
        address: account.address,
        weeklyScores: [],
        joinedAt: startedAt,
      })),
    );
    await tx.insert(follows).values(
      followed.map(({ scout, builder }) => ({
        followerId: scout.id,
        followeeId: builder.id,
        isFollowing: true,
        stamp: startedAt.getTime(),
      })),
    );
    const projectIds = await seedProjects(tx, plan, terms);
    await seedAwards(tx, terms);
    await seedFeed(tx, plan, feed, projectIds);
    await seedJudging(tx, startedAt);
    await seedAnnouncement(tx, plan, feed.now);
    await seedReports(tx, plan, projectIds, feed.now);
    await seedDraws(tx, plan, startedAt);
    await seedInboxes(tx, feed.now);
    await seedInvitation(tx, plan, feed.now);
    await seedPrograms(tx, feed.now);
    await seedScreenshots(tx, feed.now);
    await seedBranding(tx);
    await seedLanguages(tx);
    await tx.insert(demoState).values({});
  });
}
