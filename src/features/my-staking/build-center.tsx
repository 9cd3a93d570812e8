import { Hammer, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatAmount, plural } from '#domain/text/display.ts';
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
import { OwnIndex } from './own-index.tsx';
import { OwnProjects, TeamProjects } from './own-projects.tsx';
import { OtherSide } from './stake-row.tsx';

export function BuildCenter({ session }: { session: SignedIn }): ReactNode {
  const joined = useContest().has_joined_whitelist;
  const { join_button } = usePageTexts();
  const text = 'Builders on the whitelist see their build index here, and who stakes on them.';
  return (
    <>
      {joined ? (
        <OwnIndex session={session} />
      ) : (
        <div className="card">
          <EmptyState icon={Hammer} title="You are not on the whitelist" text={text}>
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
  const empty = <EmptyState icon={Users} title="No data found" text="Nobody stakes on you now." />;
  return (
    <Panel title="Staked on Me" aside={list.total > 0 && plural(list.total, 'scout')}>
      {!!earned && (
        <p className="mb-3 text-muted">
          You have{' '}
          <Figure className="font-[550] text-success" value={formatAmount(earned)} unit="BP" /> of
          building rewards to claim, from past and present stakes.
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
