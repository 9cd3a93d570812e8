import { CloudCheck, CloudDownload, Gavel } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { judgedProjectPath } from '#domain/web/page-paths.ts';
import type { Loader } from '#src/queries/use-loader.ts';
import { useStored } from '#src/queries/use-stored.ts';
import { SAVED_FOR_JUDGING } from '#src/store/cache/evict.ts';
import type { Assignment, Desk } from '#src/store/judging/desk.ts';
import { Button } from '#src/ui/button.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { ProgressBar } from '#src/ui/progress-bar.tsx';
import { EmptyState, Note } from '#src/ui/states.tsx';
import { tx } from '#src/ui/tx.tsx';
import { useTitle } from '#src/ui/use-title.ts';
import { isOwed } from './save-ahead.ts';
import { Standing } from './standing.tsx';

interface Props {
  desk: Desk;
  /** Why nothing can be scored now. */
  locked: string | null;
  saving: Loader;
}

export function AssignmentList({ desk, locked, saving }: Props): ReactNode {
  useTitle(t('Judging'));
  const owed = desk.assignments.filter(isOwed);
  const others = desk.assignments.filter((one) => !isOwed(one));
  const scored = owed.filter(({ status }) => status === 'scored').length;
  return (
    <div className="narrow-page">
      <h1 className="text-title">{t('Judging')}</h1>
      <p className="wrap-anywhere text-muted">
        {tx('You judge as {name}. Only you and the organisers see your scores.', {
          name: <bdi>{desk.name}</bdi>,
        })}
        {desk.is_guest && ` ${t('Keep your link: it signs you in on any device.')}`}
      </p>
      {locked && <Note>{locked}</Note>}
      {owed.length === 0 ? (
        <EmptyState
          icon={Gavel}
          title={t('Nothing to judge yet')}
          text={t('Your projects appear here when the organiser deals them.')}
        />
      ) : (
        <Panel
          title={t('Your projects')}
          aside={scored === owed.length && t('All scored. Thank you.')}
        >
          <ProgressBar label={t('Projects scored')} value={scored} max={owed.length} />
          <Saved count={owed.length} saving={saving} />
          <Rows assignments={owed} />
        </Panel>
      )}
      {others.length > 0 && (
        <Panel title={t('No longer asked of you')}>
          <Rows assignments={others} />
        </Panel>
      )}
    </div>
  );
}

function Saved({ count, saving }: { count: number; saving: Loader }): ReactNode {
  const list = useStored('saved', (store) => store.lists.get(SAVED_FOR_JUDGING));
  const saved = Math.min(list?.confirmed ?? 0, count);
  const Icon = saved === count ? CloudCheck : CloudDownload;
  return (
    <p className="mb-3 flex min-h-8 items-center gap-2 text-muted">
      <Icon />
      {saved === count
        ? t('Saved on this device. You can judge offline.')
        : t('{saved} of {count} saved for offline.', { saved, count })}
      {saved < count && !!saving.error && (
        <Button onClick={saving.retry}>{t('Save the rest')}</Button>
      )}
    </p>
  );
}

function Rows({ assignments }: { assignments: Assignment[] }): ReactNode {
  return (
    <ul className="divide-y border-t">
      {assignments.map((one) => {
        const { id, title, cover_image_url, track } = one.project;
        return (
          <li key={id}>
            <Link href={judgedProjectPath(id)} className="group flex items-center gap-3 py-3">
              <img
                src={cover_image_url}
                alt=""
                className="h-10 w-14 shrink-0 rounded-lg bg-raised object-cover"
              />
              <span className="min-w-24 flex-1">
                <bdi className="block truncate text-name group-hover:underline">{title}</bdi>
                <span className="block truncate text-caption text-muted">
                  {named(track?.title)}
                </span>
              </span>
              <Standing of={one} />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
