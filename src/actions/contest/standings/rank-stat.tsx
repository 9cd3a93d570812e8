import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { Pool } from '#domain/points/pool.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { STATUSES } from '#domain/scoring/status.ts';
import { formatCount } from '#domain/text/display.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { market$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Figure, Stat } from '#src/ui/figure.tsx';

/** A builder's or a project's rank, or why it has none. */
export function RankStat({ pool }: { pool: Pool }): ReactNode {
  const of = pool.kind === POOL_KIND.builder ? 'builders' : 'projects';
  const query = { of, pool: pool.address } as const;
  const { value } = useResource(replyTo('GET /api/standings', { query }), market$);
  const place = value?.places[pool.address];
  if (!place) return null;
  return (
    <Stat label={t('Rank')}>
      {place.rank ? (
        <Figure
          className="text-stat"
          value={formatCount(place.rank)}
          unit={t('of {total}', { total: formatCount(value.ranked) })}
        />
      ) : (
        <span className="text-stat">{STATUSES[place.status]}</span>
      )}
      <span className="block text-caption text-muted">
        {value.settlement ? t('As settled') : t('By contest score')}
      </span>
    </Stat>
  );
}
