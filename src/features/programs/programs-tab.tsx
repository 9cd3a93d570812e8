import { CalendarDays, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatStart } from '#domain/text/display.ts';
import { useContest } from '#src/queries/contest.ts';
import { useList } from '#src/queries/use-list.ts';
import { programList } from '#src/store/missions/missions.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { FlowingLines } from '#src/ui/flowing-lines.tsx';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { OutsideLink } from '#src/ui/outside-link.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { type Sidebar, WithSidebar } from '#src/ui/with-sidebar.tsx';

export default function ProgramsTab({ sidebar }: { sidebar: Sidebar }): ReactNode {
  const list = useList(programList(useContest().name));
  const empty = <EmptyState icon={CalendarDays} title="More to come" />;
  return (
    <WithSidebar sidebar={sidebar}>
      <InfiniteList list={list} empty={empty} frame="card">
        {(programs) => (
          <ul aria-label="Programs" className="grid grid-cols-1 gap-3">
            {programs.map(({ id, title, description, image_url, start, link }) => (
              <li key={id} className="card flex overflow-hidden max-sm:flex-col">
                <img
                  src={image_url}
                  alt=""
                  loading="lazy"
                  className="h-33 w-full shrink-0 bg-raised object-cover sm:h-auto sm:w-64"
                />
                <div className="wrap-anywhere grid min-w-0 flex-1 justify-items-start gap-1 p-4">
                  <h2 className="text-heading">{title}</h2>
                  <time dateTime={start} className="text-caption text-muted">
                    {formatStart(Date.parse(start))}
                  </time>
                  <p className="line-clamp-3 text-muted">
                    <FlowingLines text={description} />
                  </p>
                  <OutsideLink
                    href={link}
                    aria-label={`View ${title}`}
                    className={buttonClass({ className: 'mt-2' })}
                  >
                    View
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
