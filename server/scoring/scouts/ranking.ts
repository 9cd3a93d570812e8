// The one ranking of scouts, for the boards, the sheet and the notifications.

import { inArray, type SQL, sql } from 'drizzle-orm';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import { personStatus } from '../results/status.ts';
import { scoutWeeks } from './tables.ts';

/** Of a row of `users`. */
export const isRankedScout = sql<boolean>`(${personStatus} = 'competing'
  and exists (select from ${githubAccounts} linked where linked.user_id = ${users.id}))`;

/** Ties share a rank, whatever their stakes: more BP buys nothing. */
const rankBy = (points: SQL): SQL => sql`case when ${points} is not null then
  1 + count(*) filter (where is_ranked) over (
    order by ${points} desc nulls last range between unbounded preceding and 1 preceding) end::int`;

/**
 * Selects `account`, `hundredths`, `place`, `rank` and `rank_before`, as in `scoutPlaces`, for every
 * user who has points in `weeks`. `rank_before` goes by the weeks `before`.
 * (`offset 0` keeps the planner from working out `is_ranked` again for each use.)
 */
export function rankScouts(weeks: number[], before: number[] = []): SQL {
  const within = (starts: number[]): SQL => inArray(scoutWeeks.weekStart, starts);
  return sql`select * from (
    select account, hundredths,
      case when is_ranked then row_number() over (
        partition by is_ranked order by hundredths desc nulls last, account) end::int as place,
      ${rankBy(sql`hundredths`)} as rank, ${rankBy(sql`earlier`)} as rank_before
    from (
      select account, hundredths, earlier, ${isRankedScout} as is_ranked
      from (
        select account, (sum(hundredths) filter (where ${within(weeks)}))::int as hundredths,
          (sum(hundredths) filter (where ${within(before)}))::int as earlier
        from ${scoutWeeks} where ${within([...weeks, ...before])} group by account
      ) totals join ${users} on ${users.address} = account
      offset 0
    ) scouts
  ) ranks where hundredths is not null`;
}
