import type { ReactNode } from 'react';
import type { StakeRow } from '../../../domain/api/types.ts';
import { formatAmount } from '../../../domain/display.ts';
import { profilePath } from '../../../domain/page-paths.ts';
import { shortAddress, stakeOn } from '../../../domain/staking.ts';
import { useHoldings } from '../../queries/chain.tsx';
import { Figure } from '../../ui/figure.tsx';
import { Person } from '../../ui/person.tsx';

/** A wallet can stake without ever making an account. */
export function OtherSide({ row: { user_card: card, address } }: { row: StakeRow }): ReactNode {
  if (!card) return <span className="text-name">{shortAddress(address)}</span>;
  return <Person person={card} href={profilePath(card.username)} />;
}

/** The viewer's own stake: from the chain once it has answered. */
export function PositionAmount({ row }: { row: StakeRow }): ReactNode {
  const holdings = useHoldings();
  const amount = holdings ? stakeOn(holdings, row.address) : BigInt(row.staking_amount);
  return <Figure className="font-[550]" value={formatAmount(amount)} unit="BP" />;
}
