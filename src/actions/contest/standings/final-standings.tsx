import { createContext, lazy, type ReactNode, Suspense, use } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { STATUSES } from '#domain/scoring/status.ts';
import { formatCount } from '#domain/text/display.ts';
import { useContest } from '#src/queries/contest.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Tag } from '#src/ui/tag.tsx';

const Leaders = lazy(() => import('./leaders.tsx'));

const Places = createContext<ReplyOf<'GET /api/standings'>['places'] | undefined>(undefined);

/** Once the contest has ended: names the leaders above a list, and gives its rows their places. */
export function FinalStandings({
  of,
  children,
}: {
  of: 'builders' | 'projects';
  children: ReactNode;
}): ReactNode {
  const isOver = useContest().stage === 'ended';
  const resource = isOver ? replyTo('GET /api/standings', { query: { of } }) : null;
  const { value } = useResource(resource, serverChanged$);
  return (
    <Places value={value?.places}>
      {value && (
        <Suspense>
          <Leaders of={of} {...value} />
        </Suspense>
      )}
      {children}
    </Places>
  );
}

/** `told` is what the row says already. */
export function PlaceTag({
  pool = '',
  told,
  className,
}: {
  pool?: string;
  told?: string | null;
  className?: string;
}): ReactNode {
  const place = use(Places)?.[pool];
  const text =
    place &&
    (place.rank ? t('Rank {rank}', { rank: formatCount(place.rank) }) : STATUSES[place.status]);
  if (!text || text === told) return null;
  return (
    <div className={className}>
      <Tag accent>{text}</Tag>
    </div>
  );
}
