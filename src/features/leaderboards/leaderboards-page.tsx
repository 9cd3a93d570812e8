import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { BoardName, BoardPeriod, LeaderboardRow } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { STATUSES } from '#domain/scoring/status.ts';
import { formatCount, formatDay } from '#domain/text/display.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { usePageTexts } from '#src/queries/contest.ts';
import { useUser } from '#src/queries/session.tsx';
import { useList } from '#src/queries/use-list.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { market$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { Segmented } from '#src/ui/controls.tsx';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { setQuery } from '#src/ui/navigation.ts';
import { EmptyState } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { tx } from '#src/ui/tx.tsx';
import { useQuery } from '#src/ui/use-query.ts';
import { useTitle } from '#src/ui/use-title.ts';
import { boardList } from './board-list.ts';
import { BoardRow } from './board-row.tsx';

const BOARDS: { value: BoardName; label: string }[] = [
  { value: 'scouts', label: t('Scouts') },
  { value: 'builders', label: t('Builders') },
  { value: 'projects', label: t('Projects') },
];

const PERIODS: { value: BoardPeriod; label: string }[] = [
  { value: 'overall', label: t('Overall') },
  { value: 'week', label: t('This week') },
];

const EMPTY: Record<BoardName, string> = {
  scouts: t(
    'A scout is ranked once they have linked GitHub and held a stake from a Monday to the next.',
  ),
  builders: t('Builders are ranked once they join the whitelist.'),
  projects: t('Projects are ranked once they are submitted.'),
};

export default function LeaderboardsPage(): ReactNode {
  const { title } = usePageTexts();
  const search = useQuery();
  const board = BOARDS.find(({ value }) => value === search.get('board'))?.value ?? 'scouts';
  const period = search.get('period') === 'week' ? 'week' : 'overall';
  useTitle(t('Leaderboards'));
  return (
    <div className="narrow-page">
      <BackLink href="/#builders">{title}</BackLink>
      <h1 className="text-title">{t('Leaderboards')}</h1>
      <div className="flex flex-wrap justify-between gap-2 *:min-w-44 max-sm:*:grow sm:first:*:min-w-64">
        <Segmented
          label={t('Board')}
          value={board}
          options={BOARDS}
          onChange={(to) => setQuery({ board: to })}
        />
        <Segmented
          label={t('Period')}
          value={period}
          options={PERIODS}
          onChange={(to) => setQuery({ period: to })}
        />
      </div>
      <Board key={board + period} board={board} period={period} />
    </div>
  );
}

function describe(board: BoardName, period: BoardPeriod, weekStart?: string | null): string {
  const day = weekStart && formatDay(weekStart);
  if (board !== 'scouts') {
    if (period !== 'week')
      return t('By contest score, which is the sum of the weekly scores, then by stake.');
    return day
      ? t('By the score for the week of {day}, then by stake.', { day })
      : t('By the score for this week, then by stake.');
  }
  const rule = t('Scouts earn when those they back beat their own index.');
  if (period !== 'week')
    return day ? `${rule} ${t('Complete weeks count, up to the week of {day}.', { day })}` : rule;
  return `${rule} ${day ? t('Points for the week of {day} grow as its work comes in.', { day }) : t('Points for this week grow as its work comes in.')}`;
}

function Board({ board, period }: { board: BoardName; period: BoardPeriod }): ReactNode {
  const list = useList(boardList(board, period), market$);
  const input = { params: { board }, query: { period, page_size: 1 } };
  const { value } = useResource(replyTo('GET /api/leaderboards/{board}', input), market$);
  const mine = value?.mine ?? [];
  const isScouting = !!useUser() && board === 'scouts' && value?.is_settled === false;
  return (
    <>
      <p className="text-muted">
        {describe(board, period, value?.week_start)}{' '}
        {value && <Tag>{value.is_settled ? t('Settled') : t('Provisional')}</Tag>}
      </p>
      {mine.length > 0 && (
        <ul aria-label={t('Your place')} className="card divide-y overflow-hidden">
          {mine.map((row) => (
            <BoardRow key={row.address} board={board} row={row} isMine>
              <OwnPlace row={row} total={value?.total ?? 0} />
            </BoardRow>
          ))}
        </ul>
      )}
      {mine.length === 0 && isScouting && (
        <p className="card px-4 py-3 sm:px-6">
          {t(
            'You have no points here yet. A stake counts for each week that you hold it from Monday 00:00 UTC to the next.',
          )}
        </p>
      )}
      <InfiniteList
        list={list}
        frame="card"
        empty={<EmptyState icon={Trophy} title={t('Nobody is ranked yet')} text={EMPTY[board]} />}
      >
        {(rows) => (
          <ol aria-label={t('Ranks')} className="card divide-y overflow-hidden">
            {rows.map((row) => {
              const isMine = mine.some(({ address }) => address === row.address);
              return <BoardRow key={row.address} board={board} row={row} isMine={isMine} />;
            })}
          </ol>
        )}
      </InfiniteList>
    </>
  );
}

function OwnPlace({ row, total }: { row: LeaderboardRow; total: number }): ReactNode {
  const { rank, would_rank, status } = row;
  if (rank) return t('Your place, of {total}', { total: formatCount(Math.max(rank, total)) });
  if (status !== 'competing') return STATUSES[status];
  if (!would_rank) return t('Not ranked, as no GitHub account was linked');
  return tx('You would be at rank {rank}. <link>Link GitHub</link> to be ranked.', {
    rank: formatCount(would_rank),
    link: (text) => (
      <Link href={PAGE_PATHS.account} className="text-text underline">
        {text}
      </Link>
    ),
  });
}
