import { CalendarDays, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { formatStart } from '#domain/text/display.ts';
import { shortenGaps } from '#domain/text/invisible.ts';
import { useContest } from '#src/queries/contest.ts';
import { useList } from '#src/queries/use-list.ts';
import { useFromNow } from '#src/queries/use-now.ts';
import { programList } from '#src/store/missions/missions.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { ClampedText } from '#src/ui/clamped-text.tsx';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { OutsideLink } from '#src/ui/outside-link.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { type Sidebar, WithSidebar } from '#src/ui/with-sidebar.tsx';

export default function ProgramsTab({ sidebar }: { sidebar: Sidebar }): ReactNode {
  const list = useList(programList(useContest().name));
  const empty = <EmptyState icon={CalendarDays} title={t('More to come')} />;
  return (
    <WithSidebar sidebar={sidebar}>
      <InfiniteList list={list} empty={empty} frame="card">
        {(programs) => (
          <ul aria-label={t('Programs')} className="grid grid-cols-1 gap-3">
            {programs.map(({ id, title, description, image_url, start, link }) => (
              <li key={id} className="card flex overflow-hidden max-sm:flex-col">
                <img
                  src={image_url}
                  alt=""
                  loading="lazy"
                  className="h-33 w-full shrink-0 bg-raised object-cover sm:h-auto sm:w-64"
                />
                <div className="wrap-anywhere grid min-w-0 flex-1 justify-items-start gap-1 p-4">
                  <h2 className="text-heading">{named(title)}</h2>
                  <Start start={start} />
                  <ClampedText text={shortenGaps(named(description))} about={title} />
                  <OutsideLink
                    href={link}
                    aria-label={t('View {title}', { title })}
                    className={buttonClass({ className: 'mt-2' })}
                  >
                    {t('View')}
                    <ExternalLink />
                  </OutsideLink>
                </div>
              </li>
            ))}
          </ul>
        )}
      </InfiniteList>
    </WithSidebar>
  );
}

function Start({ start }: { start: string }): ReactNode {
  const at = Date.parse(start);
  const isPast = useFromNow((now) => at < now);
  return (
    <p className="flex items-center gap-2">
      <time dateTime={start} className="text-caption text-muted">
        {formatStart(at)}
      </time>
      {isPast && <Tag>{t('Past')}</Tag>}
    </p>
  );
}
