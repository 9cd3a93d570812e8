import type { ReactNode } from 'react';
import { formatCount } from '../../../domain/display.ts';
import type { Pool } from '../../../domain/pool.ts';
import { IndexPanel } from '../../actions/build-index/index-panel.tsx';
import { PoolStats } from '../../actions/stake/pool-stats.tsx';
import { useStakeLink } from '../../actions/stake/stake-button.tsx';
import { useResource } from '../../queries/use-resource.ts';
import { market$ } from '../../signals.ts';
import { replyTo } from '../../store/resources.ts';
import { Figure, Stat } from '../../ui/figure.tsx';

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
      <IndexPanel subject={{ of: 'users', id }} />
    </>
  );
}
