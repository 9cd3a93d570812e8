import { ArrowDown, ArrowUp, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { BoardName, LeaderboardRow } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { formatCount, formatFixed } from '#domain/text/display.ts';
import { profilePath, projectPath, scoutScorePath } from '#domain/web/page-paths.ts';
import { Avatar } from '#src/ui/person.tsx';

/** Each leads to the working of its score. */
const PATHS = { scouts: scoutScorePath, builders: profilePath, projects: projectPath };

interface Props {
  board: BoardName;
  row: LeaderboardRow;
  isMine?: boolean;
  /** In place of the username. */
  children?: ReactNode;
}

export function BoardRow({ board, row, isMine, children }: Props): ReactNode {
  const { rank, name, slug, avatar, score } = row;
  const isLeading = rank !== null && rank <= 3;
  return (
    <li className={`flex items-center gap-2.5 px-4 py-2.5 sm:px-6 ${isMine ? 'bg-raised' : ''}`}>
      <span
        className={`grid h-7 min-w-7 shrink-0 place-items-center rounded-full px-1 text-name tabular-nums ${isLeading ? 'bg-accent-soft text-accent-text' : ''}`}
      >
        <span className="sr-only">{rank ? `${t('Rank')} ` : t('No rank')}</span>
        {rank ? formatCount(rank) : <Minus className="text-muted" />}
      </span>
      {avatar && <Avatar src={avatar} size={32} />}
      <div className="min-w-0 flex-1">
        {slug ? (
          <Link href={PATHS[board](slug)} className="block truncate text-name hover:underline">
            <bdi>{name}</bdi>
          </Link>
        ) : (
          <div className="truncate text-name">{name}</div>
        )}
        <div className="text-caption text-muted">
          {children ?? (board !== 'projects' && slug && <div className="truncate">@{slug}</div>)}
        </div>
      </div>
      {rank !== null && <Movement by={row.movement} />}
      <span className="min-w-14 text-end text-name tabular-nums">
        {formatFixed(score, 2)}
        <span className="sr-only"> {t('points')}</span>
      </span>
    </li>
  );
}

function Movement({ by }: { by: number | null }): ReactNode {
  if (by === null) return <span className="text-caption text-muted">{t('New')}</span>;
  const [Icon, tone] =
    by > 0
      ? [ArrowUp, 'text-success']
      : by < 0
        ? [ArrowDown, 'text-danger']
        : [Minus, 'text-muted'];
  const count = Math.abs(by);
  const label =
    by > 0
      ? t('Up {count, plural, one {# place} other {# places}} since last week', { count })
      : by < 0
        ? t('Down {count, plural, one {# place} other {# places}} since last week', { count })
        : t('Same as last week');
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={`flex items-center text-caption tabular-nums ${tone}`}
    >
      <Icon className="size-3.5" />
      {count > 0 && formatCount(count)}
    </span>
  );
}
