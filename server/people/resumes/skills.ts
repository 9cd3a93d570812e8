import { and, count, desc, eq, inArray, ne, type SQL, sql } from 'drizzle-orm';
import type { ProfileModules } from '#domain/api/types.ts';
import { foldForSearch } from '#domain/building/builder-search.ts';
import { tidyLine } from '#domain/people/profile.ts';
import type { Db } from '#server/platform/db/database.ts';
import { isListed, personColumns } from '../profiles/find-user.ts';
import { users } from '../profiles/tables.ts';
import { entryKey } from './entries.ts';
import { entries, resumes } from './tables.ts';

const SUGGESTED = 50;
/** Suggestions are searched among this many of the most used. */
const SEARCHED = 500;
const SIMILAR = 6;

/** Offered until people have listed their own. */
const STARTERS =
  'Solidity,TypeScript,Rust,Go,Python,React,Security,Zero knowledge,Design,Product,Research,Writing';

interface SkillCount {
  name: string;
  user_count: number;
}

const skillName = sql<string>`${entries.fields} ->> 'name'`;

/** Of a row of `entries`. A hidden skill counts nowhere: not in a filter, a tally or a match. */
const isShownSkill = sql`${entries.list} = 'labels' and not exists (
  select from ${resumes}
  where ${resumes.userId} = ${entries.userId} and 'skills' = any(${resumes.hidden})
)`;

/** Of a row of `users`. */
export function hasSkill(name: string): SQL {
  const key = entryKey({ name: tidyLine(name) });
  const own = and(eq(entries.userId, users.id), eq(entries.key, key), isShownSkill);
  return sql`exists (select from ${entries} where ${own})`;
}

/** Gives the condition that a row of `users` has a skill with a word in it. SQL cannot fold the names. */
export async function searchSkills(db: Db): Promise<(word: string) => SQL> {
  const skills = await db
    .selectDistinctOn([entries.key], { key: entries.key, name: skillName })
    .from(entries)
    .where(eq(entries.list, 'labels'));
  const folded = skills.map(({ key, name }) => ({ key, name: foldForSearch(name) }));
  return (word) => {
    const keys = folded.filter(({ name }) => name.includes(word)).map(({ key }) => key);
    const isFound = sql`${entries.key} in (select json_array_elements_text(${JSON.stringify(keys)}::text::json))`;
    return sql`${users.id} in (select ${entries.userId} from ${entries} where ${and(isFound, isShownSkill)})`;
  };
}

/** Each under its commonest spelling. `among` is a condition on `users`. */
export function countSkills(db: Db, limit: number, among?: SQL): Promise<SkillCount[]> {
  const name = sql<string>`mode() within group (order by ${skillName})`;
  return db
    .select({ name, user_count: count() })
    .from(entries)
    .innerJoin(users, eq(users.id, entries.userId))
    .where(and(isShownSkill, isListed, among))
    .groupBy(entries.key)
    .orderBy(desc(count()), name)
    .limit(limit);
}

export async function suggestSkills(db: Db, search = ''): Promise<SkillCount[]> {
  const used = await countSkills(db, SEARCHED);
  const known = new Set(used.map(({ name }) => foldForSearch(name)));
  const starters = STARTERS.split(',')
    .filter((name) => !known.has(foldForSearch(name)))
    .map((name) => ({ name, user_count: 0 }));
  const wanted = foldForSearch(search.trim());
  return [...used, ...starters]
    .filter(({ name }) => foldForSearch(name).includes(wanted))
    .slice(0, SUGGESTED);
}

/** The result gives any of these users' skills, in the order that they were added. */
export async function readSkills(db: Db, userIds: string[]): Promise<(id: string) => string[]> {
  const rows = await db
    .select({ userId: entries.userId, name: skillName })
    .from(entries)
    .where(and(inArray(entries.userId, userIds), isShownSkill))
    .orderBy(entries.id);
  return (id) => rows.filter(({ userId }) => userId === id).map(({ name }) => name);
}

/** Those who share the most skills, and among them the most followed. */
export function readSimilarUsers(
  db: Db,
  userId: string,
): Promise<NonNullable<ProfileModules['similar_users']>> {
  const own = db
    .select({ key: entries.key })
    .from(entries)
    .where(and(eq(entries.userId, userId), isShownSkill));
  const shared_skills = sql<string[]>`json_agg(${skillName} order by ${entries.id})`;
  return db
    .select({ ...personColumns, shared_skills })
    .from(entries)
    .innerJoin(users, eq(users.id, entries.userId))
    .where(and(inArray(entries.key, own), isShownSkill, isListed, ne(users.id, userId)))
    .groupBy(users.id)
    .orderBy(desc(count()), desc(users.followers), users.username)
    .limit(SIMILAR);
}
