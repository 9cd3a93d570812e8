import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { projectPool } from '#domain/points/pool.ts';
import { ProjectName } from '#src/actions/contest/project/project-name.tsx';
import { PoolApr } from '#src/actions/contest/stake/pool-figures.tsx';
import { useContest } from '#src/queries/contest.ts';
import { usePoolNews } from '#src/queries/pool-news.tsx';
import { useList } from '#src/queries/use-list.ts';
import { randomSubmissions } from '#src/store/projects/projects.ts';
import { Panel } from '#src/ui/panel.tsx';
import { SkeletonRows } from '#src/ui/states.tsx';

const SHOWN = 2;

export function TrendingProjects(): ReactNode {
  const { id, statistics } = useContest();
  const { rows, error } = useList(randomSubmissions(id, SHOWN));
  usePoolNews(rows?.map(projectPool));
  if (rows ? rows.length === 0 : error || statistics.total_projects === 0) return null;
  return (
    <Panel title={t('Trending Projects')} aside={t('Est. APR')}>
      {rows ? (
        <ul className="grid grid-cols-1 gap-3">
          {rows.map((project) => {
            const pool = projectPool(project);
            return (
              <li key={project.id} className="flex items-center justify-between gap-3">
                <ProjectName project={project} />
                {pool && <PoolApr pool={pool} className="font-[550]" />}
              </li>
            );
          })}
        </ul>
      ) : (
        <SkeletonRows count={SHOWN} />
      )}
    </Panel>
  );
}
