import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { Pool } from '#domain/points/pool.ts';
import { afterStaking, aprPercent, weeklyReward } from '#domain/points/staking.ts';
import { formatAmount, formatApr } from '#domain/text/display.ts';
import { WEEK } from '#domain/time.ts';
import { useMarket } from '#src/queries/chain.tsx';
import { useContest } from '#src/queries/contest.ts';
import { usePoolApr } from '#src/queries/pools.ts';
import { useFromNow } from '#src/queries/use-now.ts';
import { Figure, Line } from '#src/ui/figure.tsx';

interface Props {
  pool: Pool;
  mode: 'stake' | 'unstake';
  position: bigint;
  amount: bigint;
}

export function StakePreview({ pool, mode, position, amount }: Props): ReactNode {
  const market = useMarket();
  const change = mode === 'stake' ? amount : -amount;
  const after = market && afterStaking(market.emission, pool.weight, change);
  const endsAt = Date.parse(useContest().ended_at);
  const isLastWeek = useFromNow((now) => endsAt - now < WEEK);
  const reward = useFromNow((now) =>
    after ? formatAmount(weeklyReward(after, pool.weight, position + change, endsAt - now)) : null,
  );
  return (
    <dl className="grid gap-2 rounded-xl bg-raised p-3">
      <Line label={t('Est. APR now')}>{formatApr(usePoolApr(pool))}</Line>
      <Line label={mode === 'stake' ? t('Est. APR after staking') : t('Est. APR after unstaking')}>
        <span className="text-success">
          {after ? formatApr(aprPercent(after, pool.weight)) : '–'}
        </span>
      </Line>
      <Line label={t('Your stake after')}>
        <Figure value={formatAmount(position + change)} unit="BP" />
      </Line>
      <Line label={isLastWeek ? t('Est. rewards until the end') : t('Est. rewards a week')}>
        {reward ? <Figure value={reward} unit="BP" /> : '–'}
      </Line>
    </dl>
  );
}
