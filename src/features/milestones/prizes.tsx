import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { formatCount, formatExactAmount } from '#domain/text/display.ts';
import { EXCLUDED } from '#domain/text/messages.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { usePageTexts } from '#src/queries/contest.ts';
import { usePayoutAddress } from '#src/queries/payout-address.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import type { Side } from '#src/store/missions/missions.ts';
import { Figure, Line } from '#src/ui/figure.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';

const prizesResource = replyTo('GET /api/missions/prizes', {});

/** The pool and, once a side's missions are open to the viewer, what they have earned on it. */
export function Prizes({ side }: { side: Side | null }): ReactNode {
  const { prize_total, prize_currency: unit } = usePageTexts();
  const prizes = useResource(side && prizesResource, serverChanged$).value;
  const payout = usePayoutAddress();
  return (
    <Panel title={t('Prize pool')} className="lg:sticky lg:top-33">
      <p className="wrap-anywhere *:whitespace-normal">
        <Figure className="text-title" value={formatCount(prize_total)} unit={unit} />
      </p>
      {side && prizes && (
        <dl className="mt-3 grid gap-2 border-t pt-3">
          <Line label={t('Prizes earned')}>
            <Figure
              className="text-success"
              value={formatCount(prizes[`${side}_earned_rewards`])}
              unit={unit}
            />
          </Line>
          {prizes.granted_rewards > 0 && (
            <Line label={t('Granted to you')}>
              <Figure value={formatCount(prizes.granted_rewards)} unit={unit} />
            </Line>
          )}
          {BigInt(prizes.awarded ?? 0) > 0n && (
            <Line label={t('Your awards')}>
              <Figure value={formatExactAmount(BigInt(prizes.awarded))} unit={unit} />
            </Line>
          )}
          {!!prizes.cap && (
            <Line label={t('Most for one person')}>
              <Figure value={formatCount(prizes.cap)} unit={unit} />
            </Line>
          )}
          {prizes.held_rewards > 0 && (
            <Line label={t('Held for GitHub')}>
              <Figure value={formatCount(prizes.held_rewards)} unit={unit} />
            </Line>
          )}
          {/* A reply that an earlier release cached has no share. */}
          {prizes.share && (
            <Line label={prizes.is_settled ? t('Your share') : t('Your share now')}>
              <Figure value={formatExactAmount(BigInt(prizes.share))} unit={unit} />
            </Line>
          )}
          {payout?.payments?.map(({ id, amount }) => (
            <Line key={id} label={t('Paid')}>
              <Link href={PAGE_PATHS.account} className="text-accent-text underline">
                {formatExactAmount(BigInt(amount))} {unit}
              </Link>
            </Line>
          ))}
          {prizes.total_earned > prize_total ? (
            <Line label={t('Earned by everyone')}>
              <Figure value={formatCount(prizes.total_earned)} unit={unit} />
            </Line>
          ) : (
            <Line label={t('Left in the pool')}>
              <Figure value={formatCount(prizes.pool_left)} unit={unit} />
            </Line>
          )}
          {(payout?.address || payout?.is_needed) && (
            <Line label={t('Payout address')}>
              <Link href={PAGE_PATHS.account} className="text-accent-text underline">
                {payout.address ? shortAddress(payout.address) : t('Give one')}
              </Link>
            </Line>
          )}
        </dl>
      )}
      {payout?.status === 'excluded' && (
        <div className="mt-3">
          <Note problem>{EXCLUDED}</Note>
        </div>
      )}
      <p className="mt-3 text-caption text-muted">
        {t(
          'A mission’s “+10u” is 10 {unit} of credit. If everyone’s credit passes the pool, the pool is shared in proportion. Your share counts both sides, and the organiser pays it after the contest.',
          { unit },
        )}
      </p>
    </Panel>
  );
}
