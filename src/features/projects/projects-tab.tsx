import { Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SubmissionOrder } from '#domain/building/submission-order.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { MAX_SEARCH_LENGTH } from '#domain/limits.ts';
import { projectPool } from '#domain/points/pool.ts';
import { formatCount } from '#domain/text/display.ts';
import { JourneyButton } from '#src/actions/contest/journey/journey-button.tsx';
import { FinalStandings } from '#src/actions/contest/standings/final-standings.tsx';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { usePoolReads } from '#src/queries/pools.ts';
import { useWinners, wonByProject } from '#src/queries/winners.ts';
import { Button } from '#src/ui/button.tsx';
import { CHIP_ROW, Chip } from '#src/ui/choice.tsx';
import { SortSelect } from '#src/ui/controls.tsx';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { SearchBox } from '#src/ui/search-box.tsx';
import { EmptyState, Note } from '#src/ui/states.tsx';
import { type Sidebar, WithSidebar } from '#src/ui/with-sidebar.tsx';
import { ProjectCard } from './project-card.tsx';
import { useSubmissions } from './use-submissions.ts';

const SORTS: Record<SubmissionOrder, string> = {
  '-project_quality': t('Recommend'),
  '-rising': t('Rising'),
  '-project_apr': t('Descending APR'),
  project_apr: t('Ascending APR'),
  '-created_at': t('Submission date'),
  '-total_stake': t('Descending Total Staked'),
  total_stake: t('Ascending Total Staked'),
};

export default function ProjectsTab({ sidebar }: { sidebar: Sidebar }): ReactNode {
  const { stage, tracks, statistics } = useContest();
  const { submit_button } = usePageTexts();
  const { list, filters, filter, applied } = useSubmissions();
  const winners = useWinners();
  usePoolReads(list.rows?.map(projectPool) ?? []);

  const all = statistics.total_projects;
  const narrowed = applied.search !== '' || applied.trackId !== undefined;
  const chips = [
    { id: undefined, title: t('All'), count: all },
    ...tracks.map((track) => ({
      ...track,
      title: named(track.title),
      count: statistics.projects_by_track?.[track.id] ?? 0,
    })),
  ];
  const text = narrowed ? t('No project matches.') : t('No project has been submitted yet.');
  const empty = (
    <EmptyState icon={SearchX} title={t('No data found')} text={text}>
      {narrowed && (
        <Button onClick={() => filter({ search: '', trackId: undefined })}>
          {t('Show all projects')}
        </Button>
      )}
    </EmptyState>
  );

  return (
    <WithSidebar sidebar={sidebar}>
      <FinalStandings of="projects">
        <div className="flex flex-wrap items-center gap-2">
          <SearchBox
            label={t('Search projects')}
            placeholder={t('Search {all, plural, one {# project} other {# projects}}', { all })}
            maxLength={MAX_SEARCH_LENGTH}
            value={filters.search}
            onChange={(search) => filter({ search })}
          />
          {stage === 'ongoing' && (
            <SortSelect
              label={t('Sort projects')}
              options={SORTS}
              value={filters.order}
              onChange={(order) => filter({ order })}
            />
          )}
          <JourneyButton to={{ name: 'submit' }} className="ms-auto max-sm:w-10 max-sm:px-0">
            <Plus />
            <span className="truncate max-sm:sr-only">{submit_button}</span>
          </JourneyButton>
        </div>
        <fieldset aria-label={t('Track')} className={CHIP_ROW}>
          {chips.map(({ id, title, count }) => (
            <Chip
              key={id ?? 0}
              pressed={id === filters.trackId}
              onClick={() => filter({ trackId: id })}
            >
              {title} <span className="text-caption tabular-nums">{formatCount(count)}</span>
            </Chip>
          ))}
        </fieldset>
        {list.searched !== undefined && list.searched < all && (
          <Note>
            {t(
              'Results cover only the {searched} of {all, plural, one {# project} other {# projects}} saved here.',
              { searched: formatCount(list.searched), all },
            )}
          </Note>
        )}
        <p role="status" className="sr-only">
          {narrowed &&
            !list.loading &&
            !list.error &&
            t('{count, plural, one {# project} other {# projects}} found', { count: list.total })}
        </p>
        <InfiniteList list={list} empty={empty} frame="card">
          {(projects) => (
            <ul
              aria-label={t('Projects')}
              data-skippable
              className="grid grid-cols-1 gap-4 sm:grid-cols-2"
            >
              {projects.map((project) => (
                <ProjectCard
                  key={project.id}
                  project={project}
                  awards={wonByProject(winners, project.id)}
                />
              ))}
            </ul>
          )}
        </InfiniteList>
      </FinalStandings>
    </WithSidebar>
  );
}
