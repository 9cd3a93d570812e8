import { bigint, integer, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Unread } from '#domain/building/unread-repo.ts';
import { userRef } from '#server/people/profiles/tables.ts';
import { schema } from '#server/platform/db/columns.ts';

/** Public repositories as last read from GitHub, by GitHub's id, which survives a rename. */
export const repos = schema.table('repos', {
  id: bigint({ mode: 'number' }).primaryKey(),
  name: text().notNull(),
  fullName: text().notNull(),
  description: text().notNull(),
  htmlUrl: text().notNull(),
  stars: integer().notNull(),
  language: text(),
  topics: text().array().notNull(),
  ownerGithubId: bigint({ mode: 'number' }).notNull(),
  /** Why the last try to read it failed, if it did. */
  unread: text().$type<Unread>(),
});

/** The code that proves this user's control of this repository. It is deleted once it has. */
export const repoChallenges = schema.table(
  'repo_challenges',
  {
    userId: userRef().notNull(),
    repoId: bigint({ mode: 'number' })
      .notNull()
      .references(() => repos.id),
    code: text().notNull(),
  },
  (challenge) => [primaryKey({ columns: [challenge.userId, challenge.repoId] })],
);
