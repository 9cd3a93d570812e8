import { sql } from 'drizzle-orm';
import { POOL_KIND } from '#domain/points/staking.ts';
import {
  pastTeammates,
  pastTeamWallets,
  projects,
  projectTeammates,
} from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { judges } from './tables.ts';

export type Conflict = 'team' | 'stake';

export type ConflictOf = (judgeId: number, projectId: number) => Conflict | undefined;

/**
 * Is read afresh for every use, so one that arises after the deal holds at once. Leaving the team
 * or unstaking does not lift it.
 */
export async function readConflicts(db: Db): Promise<ConflictOf> {
  const ties = sql`lateral (
    select id as project_id, 'team' as why from ${projects}
      where owner_id = ${users.id} or wallet = ${users.address}
    union select project_id, 'team' from ${projectTeammates} where user_id = ${users.id}
    union select project_id, 'team' from ${pastTeammates} where user_id = ${users.id}
    union select project_id, 'team' from ${pastTeamWallets} past where past.address = ${users.address}
    union select ${projects.id}, 'stake' from ${ledger} join ${projects} on wallet = target
      where account = ${users.address} and kind = ${POOL_KIND.project} and type = 'stake'
  ) tie`;
  const rows = await db
    .select({
      judgeId: judges.id,
      projectId: sql<number>`tie.project_id`,
      why: sql<Conflict>`tie.why`,
    })
    .from(judges)
    .innerJoin(users, sql`${users.id} = ${judges.userId}`)
    .innerJoin(ties, sql`true`)
    .orderBy(sql`tie.why`);
  const found = new Map(rows.map(({ judgeId, projectId, why }) => [`${judgeId}:${projectId}`, why]));
  return (judgeId, projectId) => found.get(`${judgeId}:${projectId}`);
}
