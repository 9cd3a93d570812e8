import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ReplyOf } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { formatMoment } from '#domain/text/display.ts';
import { profilePath, projectPath } from '#domain/web/page-paths.ts';
import { Panel } from '#src/ui/panel.tsx';

export default function Leaders(
  props: ReplyOf<'GET /api/standings'> & { of: 'builders' | 'projects' },
): ReactNode {
  const { of, leaders, settlement } = props;
  if (leaders.length === 0) return null;
  const pathOf = of === 'builders' ? profilePath : projectPath;
  const state = settlement
    ? settlement.version > 1
      ? t('Amended on {time}.', { time: formatMoment(Date.parse(settlement.settled_at)) })
      : t('Settled on {time}.', { time: formatMoment(Date.parse(settlement.settled_at)) })
    : t('These can change until the organiser settles them.');
  return (
    <Panel
      title={of === 'builders' ? t('Leading builders') : t('Leading projects')}
      aside={settlement ? t('Settled') : t('Provisional')}
    >
      <ol className="grid grid-cols-1 gap-2 sm:grid-cols-3">
        {leaders.map(({ rank, address, name, slug }) => (
          <li key={address} className="flex items-center gap-2.5 text-name">
            <span className="grid size-7 shrink-0 place-items-center rounded-full bg-accent-soft text-accent-text">
              {rank}
            </span>
            {slug ? (
              <Link href={pathOf(slug)} className="truncate hover:underline">
                <bdi>{name}</bdi>
              </Link>
            ) : (
              name
            )}
          </li>
        ))}
      </ol>
      <p className="mt-3 text-caption text-muted">
        {t('Ranks go by work in the contest, and the list below by stake.')} {state}
      </p>
    </Panel>
  );
}
