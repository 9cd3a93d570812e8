// The console finds people by what only organisers may see, so no public list shares this.

import { and, eq, inArray, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { foldForSearch, searchTerms } from '#domain/building/builder-search.ts';
import { projectRepos, projects } from '#server/building/projects/tables.ts';
import { repos } from '#server/building/repos/tables.ts';
import { githubAccounts, solanaAccounts } from '#server/identity/connections/tables.ts';
import { emails } from '#server/identity/emails/tables.ts';
import { formerUsernames, users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { payoutAddresses } from '#server/scoring/results/tables.ts';
import { privateDetails } from '../account/tables.ts';

const NAMED_BY: [user: PgColumn, text: SQLWrapper][] = [
  [formerUsernames.userId, formerUsernames.username],
  [githubAccounts.userId, githubAccounts.login],
  [solanaAccounts.userId, solanaAccounts.address],
  [emails.userId, emails.email],
  [
    privateDetails.userId,
    sql`(select string_agg(value, ' ') from jsonb_each_text(${privateDetails.fields}))`,
  ],
];

/** Without what comes along in a paste: GitHub's address, an @, or the end of a shortened wallet. */
function wordsOf(search: string): string[] {
  const { words, addresses } = searchTerms(search);
  return [...words, ...addresses].map(
    (word) =>
      word
        .replace(/^(?:https?:\/\/)?(?:www\.)?github\.com\/([^/?#]+(?:\/[^/?#]+)?).*$/, '$1')
        .replace(/^@|\.git$|(?<=^0x[\da-f]+)\.\.\..*/g, '') || word,
  );
}

const has = (text: SQLWrapper, word: string): SQL => sql`strpos(lower(${text}), ${word}) > 0`;

/** Without its 0x, a short word is more likely a name. */
function startsWallet(wallet: PgColumn, word: string): SQL | undefined {
  if (!/^(0x[\da-f]+|[\da-f]{6,})$/.test(word)) return undefined;
  return sql`starts_with(${wallet}, ${word.replace(/^(0x)?/, '0x')})`;
}

/** The result says of a row of `users` whether a word names it. */
async function personMatcher(db: Db): Promise<(word: string) => SQL | undefined> {
  // SQL can fold only ASCII, and these columns have no folded copy.
  const folded: { id: unknown; text: string }[] = [];
  for (const [id, text] of NAMED_BY) {
    const rows = await db
      .select({ id, text: sql<string>`${text}` })
      .from(id.table)
      .where(sql`${text} ~ '[^[:ascii:]]'`);
    for (const row of rows) folded.push({ ...row, text: foldForSearch(row.text) });
  }
  const among = (id: PgColumn, where: SQL | undefined): SQL | undefined =>
    where && inArray(users.id, db.select({ id }).from(id.table).where(where));
  return (word) => {
    const ids = folded.flatMap(({ id, text }) => (text.includes(word) ? String(id) : []));
    return or(
      sql`strpos(${users.searchText}, ${word}) > 0`,
      startsWallet(users.address, word),
      among(payoutAddresses.userId, startsWallet(payoutAddresses.address, word)),
      ...NAMED_BY.map(([id, text]) => among(id, has(text, word))),
      sql`${users.id} = any(${`{${ids}}`}::text::uuid[])`,
    );
  };
}

export async function matchingPeople(db: Db, search = ''): Promise<SQL | undefined> {
  const words = wordsOf(search);
  return words.length > 0 ? and(...words.map(await personMatcher(db))) : undefined;
}

export async function matchingProjects(db: Db, search = ''): Promise<SQL | undefined> {
  const words = wordsOf(search);
  if (words.length === 0) return undefined;
  const namesPerson = await personMatcher(db);
  const linking = (word: string) =>
    db
      .select({ id: projectRepos.projectId })
      .from(projectRepos)
      .innerJoin(repos, eq(repos.id, projectRepos.repoId))
      .where(has(repos.fullName, word));
  return and(
    ...words.map((word) =>
      or(
        sql`strpos(${projects.searchText}, ${word}) > 0`,
        startsWallet(projects.wallet, word),
        inArray(projects.id, linking(word)),
        inArray(projects.ownerId, db.select({ id: users.id }).from(users).where(namesPerson(word))),
      ),
    ),
  );
}
