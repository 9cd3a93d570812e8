import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { formatAmount } from '#domain/text/display.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { useContest } from '#src/queries/contest.ts';
import { useIdleStake } from '#src/queries/pool-news.tsx';
import { buttonClass } from '#src/ui/button.tsx';
import { Notice } from './notice.tsx';

/** A banned or deleted builder is in no list, so nothing else would remind their backers. */
export function IdleStakeNotice(): ReactNode {
  const idle = useIdleStake();
  if (useContest().stage === 'ended' || idle === 0n) return null;
  const text = t(
    '{amount} BP of your stake is in a closed pool, and earns nothing. Unstake it to use it elsewhere.',
    { amount: formatAmount(idle) },
  );
  return (
    <Notice icon={Coins} text={text}>
      <Link href={PAGE_PATHS.positions} className={buttonClass({})}>
        {t('See my stakes')}
      </Link>
    </Notice>
  );
}
