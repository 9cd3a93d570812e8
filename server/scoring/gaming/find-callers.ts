import { type SQL, sql } from 'drizzle-orm';
import { getAddress } from 'viem';
import { GAMING_RULES } from '#domain/scoring/gaming-rules.ts';
import { formatCount, plural } from '#domain/text/display.ts';
import { isSubmitted, projectContracts, projects } from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { faucetDraws } from '#server/points/faucet/tables.ts';
import { payouts } from '#server/points/payouts/tables.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { isOfTeam, ofContract } from '../contract-activity/callers.ts';
import { contractCallers, gasTransfers } from '../contract-activity/tables.ts';
import {
  type Entrant,
  entrant,
  evidenceOf,
  type Findings,
  readFindings,
  type Trace,
} from './findings.ts';

const rules = GAMING_RULES.callers;

const SIGNS = {
  team_funded: 'got gas from its team before their first call',
  faucet_funded:
    'got gas from this faucet before their first call, and do nothing else in the contest',
  same_days: 'call on exactly the same days, and do nothing else in the contest',
};

interface Callers {
  pattern: keyof typeof SIGNS;
  entrant: Entrant;
  /** All of the project's callers outside its team. */
  out_of: number;
  evidence: (Trace & { tx_hash: string; funder: string | null; days: number })[];
}

/** One row for each submitted project and outside caller. */
const callersUntil = (end: number): SQL => sql`
  with calls as (
    select ${projects.id} as project_id, ${contractCallers.sender} as who,
      array_agg(distinct ${contractCallers.day}) as days,
      min(${contractCallers.block}) as first_block, min(${contractCallers.minedAt}) as first_at,
      (array_agg(${contractCallers.txHash} order by ${contractCallers.block}))[1] as first_hash
    from ${contractCallers}
    join ${projectContracts} on ${ofContract}
    join ${projects} on ${projects.id} = ${projectContracts.projectId}
    where ${isSubmitted} and ${contractCallers.minedAt} < ${end}
    group by 1, 2
  )
  select calls.*, count(*) over project as out_of, sum(cardinality(days)) over project as all_days,
    min(${projects.ownerId}::text) over wallet = max(${projects.ownerId}::text) over wallet
      and not exists (
        select from ${ledger}
        where ${ledger.account} = who and ${ledger.type} = 'stake' and not ${isOfTeam(ledger.target)}
      ) as does_nothing_else
  from calls join ${projects} on ${projects.id} = project_id
  where not ${isOfTeam(sql`who`)}
  window project as (partition by project_id), wallet as (partition by who)`;

const teamFunded = sql`
  select 'team_funded' as pattern, callers.*, transfer.*
  from callers join ${projects} on ${projects.id} = callers.project_id, lateral (
    select ${gasTransfers.minedAt} as at, ${gasTransfers.txHash} as tx_hash,
      ${gasTransfers.sender} as funder
    from ${gasTransfers}
    where ${gasTransfers.recipient} = who and ${gasTransfers.block} <= first_block
      and ${isOfTeam(gasTransfers.sender)}
    order by ${gasTransfers.block} limit 1
  ) transfer`;

const faucetFunded = sql`
  select 'faucet_funded', callers.*, first_at, first_hash, null
  from callers
  where does_nothing_else and exists (
    select from ${faucetDraws} join ${payouts} on ${payouts.id} = ${faucetDraws.payoutId}
    where ${faucetDraws.address} = who and ${payouts.gas} > 0 and ${payouts.paidInBlock} <= first_block
  )`;

const sameDays = sql`
  select 'same_days', callers.*, first_at, first_hash, null
  from callers
  where does_nothing_else and (project_id, days) in (
    select project_id, days from callers
    where does_nothing_else and cardinality(days) >= ${rules.sameDays}
    group by project_id, days having count(*) >= ${rules.wallets}
  )`;

/**
 * A project's callers who may be its own team's. Honest scouts use the faucet and keep habits too,
 * so those two signs count only in wallets that do nothing else and make much of its calls.
 */
export function findCallers(
  db: Db,
  end: Date,
  linkTo: (txHash: string) => string | null,
): Promise<Findings> {
  const query = sql`
    with callers as (${callersUntil(end.getTime())}),
    signs as (${teamFunded} union all ${faucetFunded} union all ${sameDays}),
    cohorts as (
      select pattern, project_id, out_of, ${evidenceOf(sql`jsonb_build_object(
        'who', who, 'username', ${users.username}, 'at', at,
        'tx_hash', tx_hash, 'funder', funder, 'days', cardinality(days)
      )`)}
      from signs left join ${users} on ${users.address} = who
      group by pattern, project_id, out_of, all_days
      having count(*) >= ${rules.wallets}
        and (pattern = 'team_funded' or sum(cardinality(days)) >= ${rules.share}::numeric * all_days)
    )
    select cohorts.*, ${entrant} as entrant
    from cohorts
    join ${projects} on ${projects.id} = project_id
    join ${users} on ${users.id} = ${projects.ownerId}`;
  return readFindings<Callers>(
    db,
    query,
    ({ pattern, entrant, size, out_of }) => ({
      pattern,
      entrants: [entrant],
      summary: `${formatCount(size)} of its ${formatCount(out_of)} outside callers ${SIGNS[pattern]}.`,
    }),
    ({ who, tx_hash, funder, days }) => ({
      who: getAddress(who),
      url: linkTo(tx_hash),
      note: `${funder ? `Got gas from ${getAddress(funder)}, then called` : 'Called'} on ${plural(days, 'day')}`,
    }),
  );
}
