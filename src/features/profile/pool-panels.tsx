import type { ReactNode } from 'react';
import type { Pool } from '#domain/points/pool.ts';
import { IndexPanel } from '#src/actions/contest/build-index/index-panel.tsx';
import { PoolStats } from '#src/actions/contest/stake/pool-stats.tsx';
import { useStakeLink } from '#src/actions/contest/stake/stake-button.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';

const statisticsResource = replyTo('GET /api/profile/staking/build-index/statistics', {});

export function PoolPanels({ userId: id, pool }: { userId: string; pool: Pool }): ReactNode {
  const all = useResource(statisticsResource).value;
  useStakeLink(pool);
  return (
    <>
      <PoolStats pool={pool} median={all?.median} />
      <IndexPanel subject={{ of: 'users', id }} />
    </>
  );
}
