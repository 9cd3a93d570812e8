// The one rule for a status. Every sheet and screen takes it from here.

import { eq, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Status } from '#domain/scoring/status.ts';
import { builders } from '#server/building/builders/tables.ts';
import { isUndeleted, projects } from '#server/building/projects/tables.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { excludedGithubAccounts, missionClaims } from '../missions/tables.ts';
import { settledShares, settlements } from './tables.ts';

/** By an organiser, or through a GitHub account that they have linked or claimed with. */
function isExcluded(userId: PgColumn): SQL {
  const excluded = sql`github_id in (select github_id from ${excludedGithubAccounts})`;
  // Apart, the planner can look up one person by index, and hash each list for a crowd.
  return sql`(exists (select from ${users} person where person.id = ${userId} and person.is_excluded)
    or exists (select from ${githubAccounts} link where link.user_id = ${userId} and ${excluded})
    or exists (select from ${missionClaims} claim where claim.user_id = ${userId} and ${excluded}))`;
}

/** The wallet, which outlasts a deleted account. */
export const statusKey = sql<string>`coalesce(${users.address}, ${users.id}::text)`;

/** Or a wallet that came back too late would take from the others' shares at the next amendment. */
const isSettledAsDeleted = sql`${statusKey} in (select key from jsonb_each_text(
  (select statuses from ${settlements} latest order by latest.id desc limit 1)) where value = 'deleted')`;

/**
 * Of a row of `users`. `withdrawn` keeps its prize credit: a builder whose wallet came back after
 * a deletion, and someone who deleted their account once their share was settled.
 */
export const personStatus = sql<Status>`(case
  when ${users.isBanned} then 'banned'
  when ${isExcluded(users.id)} then 'excluded'
  when (${users.isDeleted} or ${isSettledAsDeleted})
    and ${users.id} not in (select user_id from ${settledShares}) then 'deleted'
  when ${users.isDeleted} or ${users.id} in (select user_id from ${builders} where has_left) then 'withdrawn'
  else 'competing' end)`;

/** Of a row of `projects`. */
export const projectStatus = sql<Status>`(case
  when not ${isUndeleted} then 'deleted'
  when ${projects.banned} then 'banned'
  when ${projects.withdrawnAt} is not null then 'withdrawn'
  when ${isExcluded(projects.ownerId)} then 'excluded'
  else 'competing' end)`;

/** Where `projects` is joined loosely. */
export const projectStatusIfAny = sql<Status | null>`(case when ${projects.id} is not null then ${projectStatus} end)`;

/**
 * Whether a prize is owed, of a row of `users` and of the project that earned it, if any. That must
 * compete, unless it was deleted once the prize was settled.
 */
export function isOwed(wasSettled: SQLWrapper): SQL<boolean> {
  return sql<boolean>`(${personStatus} in ('competing', 'withdrawn')
    and case coalesce(${projectStatusIfAny}, 'competing')
      when 'competing' then true when 'deleted' then ${wasSettled} else false end)`;
}

/** Of a row of `users`: as settled, or else as it is now. */
export const shownStatus = sql<Status>`coalesce(
  (select coalesce(statuses ->> ${statusKey}, 'competing') from ${settlements} latest
    order by latest.id desc limit 1),
  ${personStatus})`;

export async function readStatus(db: Db, userId: string): Promise<Status> {
  const rows = await db.select({ status: shownStatus }).from(users).where(eq(users.id, userId));
  return onlyRow(rows).status;
}
