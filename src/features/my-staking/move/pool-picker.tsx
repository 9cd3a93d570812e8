import { type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { MAX_SEARCH_LENGTH } from '#domain/limits.ts';
import { builderPool, type Pool, projectPool } from '#domain/points/pool.ts';
import { PoolApr, PoolForm } from '#src/actions/contest/stake/pool-figures.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useList } from '#src/queries/use-list.ts';
import { poolKey } from '#src/store/cache/chain-reads.ts';
import { builderList } from '#src/store/cache/list-sources.ts';
import { submissionList } from '#src/store/projects/projects.ts';
import { Segmented } from '#src/ui/controls.tsx';
import { Field } from '#src/ui/field.tsx';
import { Note, SkeletonRows } from '#src/ui/states.tsx';
import { useDebounced } from '#src/ui/use-debounced.ts';

const SIDES = [
  { value: 'builders', label: t('Builders') },
  { value: 'projects', label: t('Projects') },
];

/** The open pools other than `from`, rising ones first. */
export function PoolPicker({ from, onPick }: { from: Pool; onPick(pool: Pool): void }): ReactNode {
  const { id, user_directory_uuid: directory } = useContest();
  const [side, setSide] = useState('builders');
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed).trim();
  const builders = useList(builderList({ directory, order: '-user_state__rising', search }));
  const projects = useList(submissionList(id, { order: '-rising', search, trackId: undefined }));
  const { error } = side === 'builders' ? builders : projects;
  const found =
    side === 'builders' ? builders.rows?.map(builderPool) : projects.rows?.map(projectPool);
  const pools = found?.flatMap((pool) =>
    pool && !pool.closed && poolKey(pool) !== poolKey(from) ? pool : [],
  );
  return (
    <>
      <Segmented label={t('Move to')} options={SIDES} value={side} onChange={setSide} />
      <Field
        label={t('Find where to move it')}
        type="search"
        maxLength={MAX_SEARCH_LENGTH}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {!pools &&
        (error ? <Note>{t('Searching needs a connection.')}</Note> : <SkeletonRows count={3} />)}
      {pools?.length === 0 && <Note>{t('No data found')}</Note>}
      <ul aria-label={t('Rising first')} className="max-h-64 overflow-y-auto empty:hidden">
        {pools?.map((pool) => (
          <li
            key={pool.address}
            className="relative flex items-center gap-3 rounded-lg p-2 hover:bg-raised"
          >
            <div className="min-w-0 flex-1">
              <button
                type="button"
                aria-label={t('Move to {name}', { name: pool.name })}
                onClick={() => onPick(pool)}
                className="block min-h-6 max-w-full truncate text-name after:absolute after:inset-0"
              >
                <bdi>{pool.name}</bdi>
              </button>
              <PoolForm pool={pool} />
            </div>
            <PoolApr pool={pool} />
          </li>
        ))}
      </ul>
    </>
  );
}
