import { sql } from 'drizzle-orm';
import { POOL_KIND } from '#domain/points/staking.ts';
import {
  isSubmitted,
  pastTeammates,
  pastTeamWallets,
  projects,
  projectTeammates,
} from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { positions } from '#server/points/staking/tables.ts';
import { teamStakes } from './tables.ts';

const [BUILDER, PROJECT] = [POOL_KIND.builder, POOL_KIND.project].map((kind) => sql.raw(`${kind}`));

/** The wallets of each project's team, as the index has it. */
const members = sql`
  select project_id, address from (
    select id as project_id, owner_id as user_id from ${projects}
    union all select project_id, user_id from ${projectTeammates}
    union all select project_id, user_id from ${pastTeammates}
  ) listed join ${users} on id = user_id
  union all select project_id, address from ${pastTeamWallets}
  union all select id, wallet from ${projects}`;

/** A member's team pools are the project's and every member's. */
export async function keepTeamStakes(db: Db, weekStart: number): Promise<void> {
  await db
    .insert(teamStakes)
    .select(
      sql`with member as (${members})
        select distinct ${weekStart}::bigint, account, kind, target
        from (select project_id, address as account from member) staker
        join (
          select project_id, ${BUILDER} as kind, address as target from member
          union all select id, ${PROJECT}, wallet from ${projects}
        ) pool using (project_id)
        join ${positions} using (account, kind, target)
        where project_id in (select id from ${projects} where ${isSubmitted})`,
    )
    .onConflictDoNothing();
}
