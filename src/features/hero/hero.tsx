import { Award, CloudOff, Compass, Droplet, Trophy, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Contest } from '#domain/api/types.ts';
import { formatPrize, type PageTexts } from '#domain/contest/page-texts.ts';
import { t } from '#domain/language/t.ts';
import { formatAmount, formatCount } from '#domain/text/display.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { ContestWeek } from '#src/actions/contest/contest-week.tsx';
import { useOpenFaucet } from '#src/actions/contest/faucet/use-open-faucet.ts';
import { useMarket } from '#src/queries/chain.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { tabSwitch$ } from '#src/signals.ts';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { Figure, Stat } from '#src/ui/figure.tsx';
import { FlowingLines } from '#src/ui/flowing-lines.tsx';
import { Hint } from '#src/ui/hint.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { NextDate } from './next-date.tsx';
import { StartCountdown } from './start-countdown.tsx';

const PROJECTS_HIDDEN_UP_TO = 10;

interface Props {
  contest: Contest;
  texts: PageTexts;
}

export function Hero({ contest, texts }: Props): ReactNode {
  const openFaucet = useOpenFaucet();
  const online = useOnline();
  return (
    <div className="page-width flex flex-col gap-5 pt-5 pb-4 folded:py-2.5 sm:pt-8 lg:flex-row lg:items-center lg:justify-between lg:gap-12">
      <div className="min-w-0">
        <div className="flex flex-wrap folded:flex-nowrap items-center gap-x-3 gap-y-1 foldable:pe-9">
          <h1 className="wrap-anywhere folded:truncate folded:text-heading text-stat sm:text-title">
            {texts.title}
          </h1>
          {contest.stake_contract.network.is_testnet && (
            <Tag accent>
              {t('Testnet')}
              <Hint label={t('About the testnet')}>
                {t(
                  'The testnet is a trial version that may be upgraded. Testnet data other than rewards may be deprecated.',
                )}
              </Hint>
            </Tag>
          )}
          {contest.stage === 'ended' && <Tag>{t('Ended')}</Tag>}
        </div>
        <ContestWeek className="mt-0.5 lg:hidden" />
        <div className="folded:hidden">
          <p className="wrap-anywhere mt-1 max-w-2xl text-[0.875rem] text-muted">
            <FlowingLines text={texts.description} />
          </p>
          {contest.stage !== 'ended' && (
            <StartCountdown startsAt={Date.parse(contest.started_at)} />
          )}
          {contest.schedule && <NextDate schedule={contest.schedule} stage={contest.stage} />}
          <div className="mt-4 flex flex-wrap gap-2 max-sm:*:grow">
            <Button onClick={() => tabSwitch$.next('milestones')}>
              <Compass />
              <span className="truncate">{texts.onboarding_button}</span>
            </Button>
            <Button
              title={online ? undefined : t('The faucet needs a connection.')}
              onClick={openFaucet}
            >
              {online ? <Droplet /> : <CloudOff />}
              <span className="truncate">{texts.faucet_button}</span>
            </Button>
            <Link href={PAGE_PATHS.community} className={buttonClass({})}>
              <Users className="max-sm:hidden" />
              {t('Community')}
            </Link>
            <Link href={PAGE_PATHS.leaderboards} className={buttonClass({})}>
              <Trophy />
              <span className={contest.award_stage ? '' : 'max-sm:sr-only'}>
                {t('Leaderboards')}
              </span>
            </Link>
            {contest.award_stage && (
              <AwardsLink isPublished={contest.award_stage === 'published'} />
            )}
          </div>
        </div>
      </div>
      <Stats contest={contest} texts={texts} />
    </div>
  );
}

function AwardsLink({ isPublished }: { isPublished: boolean }): ReactNode {
  return (
    <Link
      href={PAGE_PATHS.winners}
      className={buttonClass(isPublished ? { variant: 'primary' } : {})}
    >
      <Award />
      {isPublished ? t('Winners') : t('Awards')}
    </Link>
  );
}

function Stats({ contest: { statistics }, texts }: Props): ReactNode {
  const tvl = useMarket(statistics.indexed_block)?.tvl ?? BigInt(statistics.total_staked);
  const stats = [
    { label: t('Builders'), value: formatCount(statistics.total_devs) },
    statistics.total_projects > PROJECTS_HIDDEN_UP_TO && {
      label: t('Projects'),
      value: formatCount(statistics.total_projects),
    },
    { label: 'TVL', value: formatAmount(tvl), unit: 'BP' },
    { label: t('Prize'), value: formatPrize(texts) },
  ].filter((stat) => stat !== false);
  return (
    <dl className="flex folded:hidden shrink-0 flex-wrap gap-y-3 max-sm:justify-between max-sm:gap-x-3 sm:divide-x">
      {stats.map(({ label, ...figure }) => (
        <Stat key={label} label={label} className="py-1 sm:px-8 sm:first:ps-0 sm:last:pe-0">
          <Figure className="text-heading sm:text-stat" {...figure} />
        </Stat>
      ))}
    </dl>
  );
}
