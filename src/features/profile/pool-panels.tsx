import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useSearchParams } from 'wouter';
import type { UserCard, UserStaking } from '../../../domain/api/types.ts';
import {
  BuildIndexHint,
  BuildProgress,
  OwnStake,
  PoolApr,
  PoolTotal,
} from '../../actions/stake/pool-figures.tsx';
import { useStakeAction } from '../../actions/stake/stake-button.tsx';
import { usePoolReads } from '../../queries/pools.ts';
import { Figure, Stat } from '../../ui/figure.tsx';
import { Panel } from '../../ui/panel.tsx';
import { toast } from '../../ui/toast.ts';

export function PoolPanels({ card, pool }: { card: UserCard; pool: UserStaking }): ReactNode {
  usePoolReads([card]);
  useStakeLink(card);
  return (
    <>
      <dl className="card flex flex-wrap gap-x-12 gap-y-4 p-4 sm:px-6">
        <Stat label="Est. APR">
          <PoolApr pool={pool} className="text-stat" />
        </Stat>
        <Stat label="Total staked">
          <PoolTotal pool={pool} className="text-stat" />
          <OwnStake pool={pool} />
        </Stat>
        <Stat
          label={
            <>
              Build index <BuildIndexHint />
            </>
          }
        >
          <span className="flex items-center gap-3">
            <Figure className="text-stat" value={pool.building_progress.toFixed(2)} />
            <BuildProgress pool={pool} />
          </span>
        </Stat>
      </dl>
      <WeeklyScores scores={pool.weekly_scores} />
    </>
  );
}

/** `?type=stake` opens the dialog once, and then leaves the address. */
function useStakeLink(card: UserCard): void {
  const [search] = useSearchParams();
  const { obstacle, start } = useStakeAction(card, 'stake');
  const follow = useEffectEvent(() => {
    history.replaceState(history.state, '', location.pathname);
    if (obstacle) toast('info', obstacle);
    else start();
  });
  const asked = search.get('type') === 'stake';
  useEffect(() => {
    if (asked) follow();
  }, [asked]);
}

function WeeklyScores({ scores }: { scores: number[] }): ReactNode {
  const weeks = scores.map((score, at) => ({ score, ago: scores.length - 1 - at }));
  return (
    <Panel title="Weekly scores" aside="Out of 100" className="sm:px-6">
      <ol className="flex gap-1.5 sm:gap-3">
        {weeks.map(({ score, ago }) => (
          <li key={ago} className="flex-1 text-center text-caption text-muted">
            <div className="flex h-32 flex-col justify-end gap-1 tabular-nums">
              {Math.round(score)}
              <div
                className={`min-h-0.5 rounded-t-sm bg-accent ${ago > 0 ? 'opacity-60' : ''}`}
                style={{ height: `${score * 0.84}%` }}
              />
            </div>
            <div className="border-t pt-1.5">{ago === 0 ? 'Now' : `−${ago}w`}</div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
