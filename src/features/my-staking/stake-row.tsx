import type { ReactNode } from 'react';
import type { StakeRow } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { builderPool, type Pool, projectPool } from '#domain/points/pool.ts';
import { shortAddress, stakeOn } from '#domain/points/staking.ts';
import { formatAmount } from '#domain/text/display.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { ProjectName } from '#src/actions/contest/project/project-name.tsx';
import { useHoldings } from '#src/queries/chain.tsx';
import type { Entities } from '#src/store/cache/cache.ts';
import { positionList, projectPositionList } from '#src/store/cache/list-sources.ts';
import type { ListSource } from '#src/store/cache/lists.ts';
import { Figure } from '#src/ui/figure.tsx';
import { Person } from '#src/ui/person.tsx';

export type Position = StakeRow | Entities['projectStake'];

export const POSITION_LISTS: { tab: string; title: string; source: ListSource<Position> }[] = [
  { tab: 'builders', title: t('Builders you stake on'), source: positionList },
  { tab: 'projects', title: t('Projects you stake on'), source: projectPositionList },
];

export function poolOf(row: Position): Pool | null {
  return 'project' in row ? projectPool(row.project) : row.user_card && builderPool(row.user_card);
}

export function OtherSide({ row }: { row: Position }): ReactNode {
  if ('project' in row) return <ProjectName project={row.project} />;
  const card = row.user_card;
  // A wallet can stake without ever making an account.
  if (!card) return <span className="text-name">{shortAddress(row.address)}</span>;
  return <Person person={card} href={profilePath(card.username)} />;
}

/** The viewer's own stake: from the chain once it has answered. */
export function PositionAmount({ row }: { row: Position }): ReactNode {
  const holdings = useHoldings();
  const pool = poolOf(row);
  const amount = holdings && pool ? stakeOn(holdings, pool) : BigInt(row.staking_amount);
  return <Figure className="font-[550]" value={formatAmount(amount)} unit="BP" />;
}
