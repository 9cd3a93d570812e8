import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ScoutScore } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { BP, POOL_KIND } from '#domain/points/staking.ts';
import { SCOUT_RULES } from '#domain/scout-score.ts';
import {
  formatAmount,
  formatCount,
  formatDay,
  formatFixed,
  formatPercent,
} from '#domain/text/display.ts';
import { PAGE_PATHS, profilePath, projectPath } from '#domain/web/page-paths.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { market$ } from '#src/signals.ts';
import { profileResource, replyTo } from '#src/store/cache/resources.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Person } from '#src/ui/person.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { useTitle } from '#src/ui/use-title.ts';

type Week = ScoutScore['weeks'][number];

const WEEK_STATES: Record<Week['status'], string> = {
  under_way: t('So far, not counted yet'),
  provisional: t('Provisional'),
  frozen: t('Frozen'),
};

const percent = (share: number): string => formatPercent(share, 1);

export default function ScoutScorePage({ username }: { username: string }): ReactNode {
  const resource = replyTo('GET /api/leaderboards/scouts/{id}', { params: { id: username } });
  const { value, error, retry } = useResource(resource, market$);
  const person = useResource(profileResource(username)).value;
  const opened = value?.weeks.findLast(({ status }) => status !== 'under_way') ?? value?.weeks[0];
  useTitle(t('Scout score'));
  return (
    <div className="narrow-page">
      <BackLink href={PAGE_PATHS.leaderboards}>{t('Leaderboards')}</BackLink>
      <header className="card grid grid-cols-1 gap-3 p-4 sm:p-6">
        <h1 className="text-stat">
          {t('Scout score')}
          {value && `: ${formatFixed(value.score, 2)}`}
        </h1>
        {person && <Person person={person} href={profilePath(person.username)} />}
        <p className="text-muted">
          {t(
            'In each whole week, a pool earns its share × (its score that week − its index when the week began). Its share is the least that was staked on it that week, out of all such stakes. Those count as at least {leastTotal} BP, and a share is at most {largestShare}. The score is the sum of the complete weeks.',
            {
              leastTotal: formatCount(SCOUT_RULES.leastTotal / BP),
              largestShare: percent(SCOUT_RULES.largestShare),
            },
          )}
        </p>
      </header>
      {!value && (
        <div className="card">
          <Unloaded error={error} retry={retry} />
        </div>
      )}
      {value?.weeks.length === 0 && (
        <p className="text-muted">
          {t('Scoring starts with the contest’s first whole week, on a Monday.')}
        </p>
      )}
      {value?.weeks.toReversed().map((week) => (
        <WeekWorking key={week.week_start} week={week} isOpen={week === opened} />
      ))}
    </div>
  );
}

function WeekWorking({ week, isOpen }: { week: Week; isOpen: boolean }): ReactNode {
  const title = t('Week of {day}', { day: formatDay(week.week_start) });
  return (
    <details open={isOpen} className="card">
      <summary className="cursor-pointer rounded-xl px-4 py-3 text-name -outline-offset-2 sm:px-6">
        {title} <Tag>{WEEK_STATES[week.status]}</Tag>
        <span className="float-end tabular-nums">{formatFixed(week.points, 2)}</span>
      </summary>
      <ul aria-label={title} className="grid grid-cols-1 gap-2.5 px-4 pb-4 sm:px-6">
        {week.pools.map((pool) => (
          <PoolWorking key={pool.kind + pool.address} {...pool} />
        ))}
        {week.pools.length === 0 && (
          <li className="text-muted">{t('No stake was held from its start.')}</li>
        )}
      </ul>
    </details>
  );
}

function sumOf({ is_own, share, score, index_before }: Week['pools'][number]): string {
  if (is_own) return t('their own or their team’s, so left out');
  if (score === null || index_before === null)
    return t('{share}, with no score read', { share: percent(share) });
  return `${percent(share)} × (${formatFixed(score, 2)} − ${formatFixed(index_before, 2)})`;
}

function PoolWorking(pool: Week['pools'][number]): ReactNode {
  const { kind, name, slug, held, points } = pool;
  const pathOf = kind === POOL_KIND.builder ? profilePath : projectPath;
  return (
    <li className="flex justify-between gap-3">
      <div className="min-w-0">
        {slug ? (
          <Link href={pathOf(slug)} className="block truncate py-0.5 hover:underline">
            <bdi>{name}</bdi>
          </Link>
        ) : (
          name
        )}
        <div className="text-caption text-muted tabular-nums">
          {t('{amount} BP held', { amount: formatAmount(BigInt(held)) })} · {sumOf(pool)}
        </div>
      </div>
      <span className="tabular-nums">{formatFixed(points, 2)}</span>
    </li>
  );
}
