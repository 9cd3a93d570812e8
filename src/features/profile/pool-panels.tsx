import type { ReactNode } from 'react';
import type { Pool } from '#domain/points/pool.ts';
import { formatCount } from '#domain/text/display.ts';
import { IndexPanel } from '#src/actions/contest/build-index/index-panel.tsx';
import { PoolStats } from '#src/actions/contest/stake/pool-stats.tsx';
import { useStakeLink } from '#src/actions/contest/stake/stake-button.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { market$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Figure, Stat } from '#src/ui/figure.tsx';

const statisticsResource = replyTo('GET /api/profile/staking/build-index/statistics', {});

export function PoolPanels({ userId: id, pool }: { userId: string; pool: Pool }): ReactNode {
  const route = 'GET /api/profile/staking/users/{id}/user-staking-card';
  const card = useResource(replyTo(route, { params: { id } }), market$).value;
  const all = useResource(statisticsResource).value;
  useStakeLink(pool);
  return (
    <>
      <PoolStats pool={pool}>
        {card && all && (
          <Stat label="Rank">
            <Figure
              className="text-stat"
              value={formatCount(card.rank)}
              unit={`of ${formatCount(all.builders)}`}
            />
            <span className="block text-caption text-muted">
              Median index {Math.round(all.median)}
            </span>
          </Stat>
        )}
      </PoolStats>
      <IndexPanel subject={{ of: 'users', id }} contestRank={card?.contest_rank} />
    </>
  );
}
