import { eq, sql } from 'drizzle-orm';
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
import { publications } from '../awards/tables.ts';
import { judges } from './tables.ts';

export type HasConflict = (judgeId: number, projectId: number) => boolean;

/**
 * Is read afresh for every use, so one that arises after the deal holds at once. Leaving the team
 * or unstaking does not lift it. A stake after the winners are published makes none.
 */
export async function readConflicts(db: Db): Promise<HasConflict> {
  const ties = sql`lateral (
    select id as project_id from ${projects} where owner_id = ${users.id} or wallet = ${users.address}
    union select project_id from ${projectTeammates} where user_id = ${users.id}
    union select project_id from ${pastTeammates} where user_id = ${users.id}
    union select project_id from ${pastTeamWallets} past where past.address = ${users.address}
    union select ${projects.id} from ${ledger} join ${projects} on wallet = target
      where account = ${users.address} and kind = ${POOL_KIND.project} and type = 'stake'
        and mined_at <= all (select published_at from ${publications})
  ) tie`;
  const rows = await db
    .select({ judgeId: judges.id, projectId: sql<number>`tie.project_id` })
    .from(judges)
    .innerJoin(users, eq(users.id, judges.userId))
    .innerJoin(ties, sql`true`);
  const found = new Set(rows.map(({ judgeId, projectId }) => `${judgeId}:${projectId}`));
  return (judgeId, projectId) => found.has(`${judgeId}:${projectId}`);
}
