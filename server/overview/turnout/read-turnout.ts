// Worked out from the rows that each step leaves anyway, so it follows a reorg, and covers the time
// before an upgrade.
import { setImmediate as letOthersIn } from 'node:timers/promises';
import { type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { ReplyOf } from '#domain/api/types.ts';
import { NOBODY, STEPS, type Step } from '#domain/contest/turnout.ts';
import { DAY, dateOf, dayStartOf } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { ATTESTATION_KIND } from '#server/building/onboarding/attestations.ts';
import { attestations } from '#server/building/onboarding/tables.ts';
import { projects } from '#server/building/projects/tables.ts';
import { placeRequests } from '#server/identity/connections/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { faucetDraws } from '#server/points/faucet/tables.ts';
import { payouts } from '#server/points/payouts/tables.ts';
import { ledger } from '#server/points/staking/tables.ts';

interface Source {
  /** Joined to `users`. */
  rows: SQL;
  at: SQL | PgColumn;
}

const SOURCES: Record<Step, Source> = {
  arrive: { rows: sql``, at: users.createdAt },
  draw: {
    rows: sql`join ${faucetDraws} on ${faucetDraws.userId} = ${users.id} and not exists (
      select from ${payouts}
      where ${payouts.id} = ${faucetDraws.payoutId} and ${payouts.status} <> 'paid'
    )`,
    at: faucetDraws.drawnAt,
  },
  stake: {
    rows: sql`join ${ledger} on ${ledger.account} = ${users.address} and ${ledger.type} = 'stake'`,
    at: ledger.minedAt,
  },
  attest: {
    rows: sql`join ${attestations} on ${attestations.holder} = ${users.address}
      and ${attestations.kind} = ${ATTESTATION_KIND.builder}`,
    at: sql`coalesce(${attestations.minedAt}, ${users.createdAt})`,
  },
  join: {
    rows: sql`join ${builders} on ${builders.userId} = ${users.id} and not ${builders.hasMoved}`,
    at: builders.joinedAt,
  },
  submit: {
    rows: sql`join ${projects} on ${projects.ownerId} = ${users.id}
      and ${projects.submittedAt} is not null`,
    at: sql`to_timestamp(${projects.submittedAt} / 1000)`,
  },
};

/** An account whose place was moved is the same person as the one that took it. */
function countFirsts(db: Db, { rows, at }: Source): Promise<{ day: number; people: number }[]> {
  const firsts = sql`(
    select (min(${at}) at time zone 'UTC')::date - date '1970-01-01' as day
    from ${users} ${rows}
    left join ${placeRequests}
      on ${placeRequests.fromId} = ${users.id} and ${placeRequests.state} = 'moved'
    where not ${users.isDeleted}
    group by coalesce(${placeRequests.userId}, ${users.id})
  ) firsts`;
  return db
    .select({ day: sql<number>`day`, people: sql`count(*)`.mapWith(Number) })
    .from(firsts)
    .groupBy(sql`day`);
}

export async function readTurnout(
  db: Db,
  now: number,
): Promise<ReplyOf<'GET /api/admin/overview'>> {
  const totals = { ...NOBODY };
  const byDay = new Map([[dayStartOf(now), NOBODY]]);
  for (const step of STEPS) {
    for (const { day, people } of await countFirsts(db, SOURCES[step])) {
      byDay.set(day * DAY, { ...(byDay.get(day * DAY) ?? NOBODY), [step]: people });
      totals[step] += people;
    }
    await letOthersIn();
  }
  const [first, last] = [Math.min(...byDay.keys()), Math.max(...byDay.keys())];
  const days = [];
  for (let day = first; day <= last; day += DAY) {
    days.push({ date: dateOf(day), people: byDay.get(day) ?? NOBODY });
  }
  return { totals, days };
}
