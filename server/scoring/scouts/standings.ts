import { eq, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Status } from '#domain/scoring/status.ts';
import { dateOf } from '#domain/time.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { WeeklyPoints } from '../results/standings.ts';
import { personStatus } from '../results/status.ts';
import { rankScouts } from './ranking.ts';
import { readScoredWeeks } from './score-weeks.ts';
import { scoutWeeks } from './tables.ts';

interface ScoutStanding {
  rank: number | null;
  username: string;
  nickname: string;
  githubLogin: string | null;
  address: Address | null;
  status: Status;
  score: number;
  weeks: WeeklyPoints;
}

/** By the complete weeks as they were last scored. Those who have no rank come last. */
export async function readScoutStandings(db: Db): Promise<ScoutStanding[]> {
  const complete = (await readScoredWeeks(db)).flatMap((week) =>
    week.isComplete ? week.weekStart : [],
  );
  const rows = await db
    .select({
      rank: sql<number | null>`case when place is not null then rank end`,
      username: users.username,
      nickname: users.nickname,
      githubLogin: githubAccounts.login,
      address: users.address,
      status: personStatus,
      hundredths: sql<number>`hundredths`,
      weeks: sql<[number, number][]>`weeks`,
    })
    .from(users)
    .innerJoin(
      sql`((${rankScouts(complete)}) ranked join (
        select account, json_agg(json_build_array(week_start, hundredths) order by week_start) as weeks
        from ${scoutWeeks} where week_start <= ${complete.at(-1) ?? 0} group by account
      ) working using (account))`,
      sql`account = ${users.address}`,
    )
    .leftJoin(githubAccounts, eq(githubAccounts.userId, users.id))
    .orderBy(sql`place, hundredths desc`, users.serial);
  return rows.map(({ hundredths, weeks, ...row }) => ({
    ...row,
    score: hundredths / 100,
    weeks: weeks.map(([start, points]) => ({ week_start: dateOf(start), points: points / 100 })),
  }));
}
