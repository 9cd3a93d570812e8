import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { profilePath } from '#domain/web/page-paths.ts';
import { useUser } from '#src/queries/session.tsx';
import { useKeptRows } from '#src/queries/use-kept-rows.ts';
import type { List } from '#src/queries/use-list.ts';
import type { Shown } from '#src/store/people/follows.ts';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { Person } from '#src/ui/person.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { FollowButton } from '../follow/follow-button.tsx';

interface Props<Row> {
  label: string;
  list: List<Row>;
  empty: string;
  /** What a row says under the intro. */
  more?(row: Row): ReactNode;
}

export function PeopleList<Row extends Shown>({ label, list, empty, more }: Props<Row>): ReactNode {
  const own = useUser()?.id;
  return (
    <InfiniteList
      list={useKeptRows(list)}
      frame="card"
      empty={<EmptyState icon={UsersRound} title={empty} />}
    >
      {(rows) => (
        <ul aria-label={label} className="card divide-y">
          {rows.map((row) => (
            <li key={row.user_id} className="grid grid-cols-1 gap-1.5 px-4 py-3 sm:px-6">
              <div className="flex items-center justify-between gap-3">
                <Person person={row} href={profilePath(row.username)} size={40} />
                {row.user_id !== own && <FollowButton card={row} />}
              </div>
              <div className="wrap-anywhere grid grid-cols-1 gap-1.5 empty:hidden sm:ps-12.5">
                {row.short_intro && (
                  <p className="line-clamp-2 text-muted">
                    <bdi>{row.short_intro}</bdi>
                  </p>
                )}
                {more?.(row)}
              </div>
            </li>
          ))}
        </ul>
      )}
    </InfiniteList>
  );
}
