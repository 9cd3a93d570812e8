import { type ReactNode, useState } from 'react';
import { defaultBuilderOrder } from '#domain/building/builder-order.ts';
import { t } from '#domain/language/t.ts';
import { builderPool } from '#domain/points/pool.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { PoolApr } from '#src/actions/contest/stake/pool-figures.tsx';
import { useContest } from '#src/queries/contest.ts';
import { usePoolNews } from '#src/queries/pool-news.tsx';
import { useList } from '#src/queries/use-list.ts';
import { builderList } from '#src/store/cache/list-sources.ts';
import { Panel } from '#src/ui/panel.tsx';
import { Person } from '#src/ui/person.tsx';
import { SkeletonRows } from '#src/ui/states.tsx';

const FETCHED = 8;
const SHOWN = 2;

export function TrendingBuilders(): ReactNode {
  const { user_directory_uuid: directory, stage } = useContest();
  const order = defaultBuilderOrder(stage);
  const { rows, error } = useList(builderList({ directory, order, pageSize: FETCHED }));
  // Drawn once, so that a refresh of the list does not reshuffle the two.
  const [lots] = useState(() => Array.from({ length: FETCHED }, Math.random));
  const picked = rows
    ?.map((card, at) => ({ card, pool: builderPool(card), lot: lots[at] ?? 1 }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, SHOWN);
  usePoolNews(picked?.map(({ pool }) => pool));

  if (picked ? picked.length === 0 : error) return null;
  return (
    <Panel title={t('Trending Builders')} aside={t('Est. APR')}>
      {picked ? (
        <ul className="grid grid-cols-1 gap-3">
          {picked.map(({ card, pool }) => (
            <li key={card.user_id} className="flex items-center justify-between gap-3">
              <Person person={card} href={profilePath(card.username)} />
              {pool && <PoolApr pool={pool} className="font-[550]" />}
            </li>
          ))}
        </ul>
      ) : (
        <SkeletonRows count={SHOWN} />
      )}
    </Panel>
  );
}
