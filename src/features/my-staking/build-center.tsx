import { Hammer, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { formatAmount } from '#domain/text/display.ts';
import { JourneyButton } from '#src/actions/contest/journey/journey-button.tsx';
import { useHoldings } from '#src/queries/chain.tsx';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useList } from '#src/queries/use-list.ts';
import { serverChanged$ } from '#src/signals.ts';
import { backerList } from '#src/store/cache/list-sources.ts';
import { Figure } from '#src/ui/figure.tsx';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { tx } from '#src/ui/tx.tsx';
import { OwnIndex } from './own-index.tsx';
import { OwnProjects, TeamProjects } from './own-projects.tsx';
import { OtherSide } from './stake-row.tsx';

export function BuildCenter({ session }: { session: SignedIn }): ReactNode {
  const joined = useContest().has_joined_whitelist;
  const { join_button } = usePageTexts();
  const text = t('Builders on the whitelist see their build index here, and who stakes on them.');
  return (
    <>
      {joined ? (
        <OwnIndex session={session} />
      ) : (
        <div className="card">
          <EmptyState icon={Hammer} title={t('You are not on the whitelist')} text={text}>
            <JourneyButton to={{ name: 'join' }} variant="primary">
              <span className="truncate">{join_button}</span>
            </JourneyButton>
          </EmptyState>
        </div>
      )}
      <OwnProjects />
      <TeamProjects session={session} />
      {joined && <Backers />}
    </>
  );
}

function Backers(): ReactNode {
  const list = useList(backerList, serverChanged$);
  const earned = useHoldings()?.buildingClaimable;
  const empty = (
    <EmptyState icon={Users} title={t('No data found')} text={t('Nobody stakes on you now.')} />
  );
  return (
    <Panel
      title={t('Staked on Me')}
      aside={
        list.total > 0 &&
        t('{count, plural, one {# scout} other {# scouts}}', { count: list.total })
      }
    >
      {!!earned && (
        <p className="mb-3 text-muted">
          {tx('You have {amount} of building rewards to claim, from past and present stakes.', {
            amount: (
              <Figure className="font-[550] text-success" value={formatAmount(earned)} unit="BP" />
            ),
          })}
        </p>
      )}
      <InfiniteList list={list} empty={empty}>
        {(rows) => (
          <ul className="-mx-4 -mb-3">
            {rows.map((row) => (
              <li
                key={row.address}
                className="flex items-center justify-between gap-3 border-t px-4 py-3"
              >
                <OtherSide row={row} />
                <Figure
                  className="font-[550]"
                  value={formatAmount(BigInt(row.staking_amount))}
                  unit="BP"
                />
              </li>
            ))}
          </ul>
        )}
      </InfiniteList>
    </Panel>
  );
}
