import { sql } from 'drizzle-orm';
import { getAddress } from 'viem';
import { POOL_KIND } from '#domain/points/staking.ts';
import { GAMING_RULES } from '#domain/scoring/gaming-rules.ts';
import { formatAmount, formatCount, formatWait } from '#domain/text/display.ts';
import { projects } from '#server/building/projects/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ledger } from '#server/points/staking/tables.ts';
import {
  type Entrant,
  entrant,
  evidenceOf,
  type Findings,
  readFindings,
  type Trace,
} from './findings.ts';

const rules = GAMING_RULES.stakers;

interface Stakers {
  entrant: Entrant;
  /** From the first account to the last, in milliseconds. */
  span: number;
  /** All the wallets that arrived meanwhile, or within the gap before or after. */
  out_of: number;
  evidence: (Trace & { tx_hash: string; staked: string })[];
}

const ofStakes = sql`filter (where ${ledger.type} = 'stake')`;

/** Every wallet that has had BP. One without an account was made when it first got them. */
const wallets = sql`
  select ${ledger.account} as who, ${users.username} as username,
    (extract(epoch from coalesce(${users.createdAt}, min(${ledger.minedAt}))) * 1000)::bigint as at,
    count(distinct (${ledger.kind}, ${ledger.target})) ${ofStakes} as pools,
    min(${ledger.kind}) ${ofStakes} as kind, min(${ledger.target}) ${ofStakes} as target,
    sum(${ledger.amount}) ${ofStakes} as staked,
    (array_agg(${ledger.txHash} order by ${ledger.block}) ${ofStakes})[1] as tx_hash
  from ${ledger} left join ${users} on ${users.address} = ${ledger.account}
  group by ${ledger.account}, ${users.id}`;

const gap = sql`${rules.gap}::bigint`;

const query = sql`
  with wallets as (${wallets}),
  placed as (
    select *,
      count(*) over (order by at range between unbounded preceding and ${gap} preceding) as earlier,
      count(*) over (order by at range between unbounded preceding and ${gap} following) as through
    from wallets
  ),
  loyal as (
    select *, at - lag(at) over (partition by kind, target order by at) > ${gap} as starts_batch
    from placed where pools = 1
  ),
  batched as (
    select *, count(*) filter (where starts_batch) over (partition by kind, target order by at) as batch
    from loyal
  ),
  batches as (
    select kind, target, max(at) - min(at) as span, max(through) - min(earlier) as out_of,
      ${evidenceOf(sql`jsonb_build_object(
        'who', who, 'username', username, 'at', at, 'tx_hash', tx_hash, 'staked', staked::text
      )`)}
    from batched group by kind, target, batch
  )
  select batches.*, ${entrant} as entrant
  from batches
  left join ${projects} on kind = ${POOL_KIND.project} and ${projects.wallet} = target
  join ${users} on ${users.id} = coalesce(${projects.ownerId}, (
    select builder.id from ${users} builder
    where kind = ${POOL_KIND.builder} and builder.address = target
  ))
  where size >= ${rules.wallets} and size >= ${rules.share}::numeric * out_of`;

/** Wallets that were made one after another, and have never staked on any pool but one. */
export function findStakers(db: Db, linkTo: (txHash: string) => string | null): Promise<Findings> {
  return readFindings<Stakers>(
    db,
    query,
    ({ entrant, size, span, out_of }) => ({
      pattern: 'stakers',
      entrants: [entrant],
      summary: `${formatCount(size)} accounts were made within ${formatWait(span)} and stake on this pool alone, of ${formatCount(out_of)} that arrived around then.`,
    }),
    ({ who, tx_hash, staked }) => ({
      who: getAddress(who),
      url: linkTo(tx_hash),
      note: `Signed up, then staked ${formatAmount(BigInt(staked))} BP`,
    }),
  );
}
