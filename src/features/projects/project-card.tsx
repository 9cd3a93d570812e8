import isEqual from 'fast-deep-equal';
import { Star } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Award, Project } from '#domain/api/types.ts';
import { STAR_BADGE_FROM } from '#domain/building/project.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { closureOf, projectPool } from '#domain/points/pool.ts';
import { formatStars } from '#domain/text/display.ts';
import { projectPath } from '#domain/web/page-paths.ts';
import { AwardBadges } from '#src/actions/contest/awards/award-badges.tsx';
import {
  OwnStake,
  PoolApr,
  PoolForm,
  PoolTotal,
} from '#src/actions/contest/stake/pool-figures.tsx';
import { StakeButton } from '#src/actions/contest/stake/stake-button.tsx';
import { PlaceTag } from '#src/actions/contest/standings/final-standings.tsx';
import { useCurrentPool } from '#src/queries/pool-news.tsx';
import { Stat } from '#src/ui/figure.tsx';
import { FlowingLines } from '#src/ui/flowing-lines.tsx';
import { OfficialTags } from './official-tags.tsx';

const BADGE = 'flex items-center gap-1 rounded-md bg-surface px-2 py-1 text-caption font-[550]';

export const ProjectCard = memo(Card, isEqual);

function Card({ project, awards }: { project: Project; awards: Award[] }): ReactNode {
  const { title, project_name, introduction, track, repos } = project;
  const pool = useCurrentPool(projectPool(project));
  const stars = Math.max(0, ...repos.map((repo) => (repo.is_verified ? repo.stargazers_count : 0)));
  return (
    <li className="card @container flex flex-col overflow-hidden has-[a:hover]:border-control">
      <div className="relative flex-1">
        <img
          src={project.cover_image_url}
          alt=""
          loading="lazy"
          className="h-33 w-full bg-raised object-cover"
        />
        <div className="absolute inset-x-3 top-3 flex justify-between gap-3">
          <span className={BADGE}>{named(track?.title)}</span>
          {stars >= STAR_BADGE_FROM && (
            <span className={BADGE}>
              <Star
                role="img"
                aria-label={t('Stars')}
                className="size-3.5 fill-accent text-accent-text"
              />
              {formatStars(stars)}
            </span>
          )}
        </div>
        <div className="grid grid-cols-1 gap-1 p-4 pb-3.5">
          <div className="flex items-baseline gap-2">
            <Link
              href={projectPath(project_name)}
              className="truncate text-heading after:absolute after:inset-0"
            >
              <bdi>{title}</bdi>
            </Link>
            <bdi className="min-w-12 shrink-100 truncate text-muted">{project_name}</bdi>
          </div>
          <p className="wrap-anywhere line-clamp-2 text-muted">
            <FlowingLines text={introduction} />
          </p>
          <AwardBadges awards={awards} plain />
          <OfficialTags project={project} className="mt-1.5">
            <PlaceTag pool={pool?.address} told={closureOf(project)} className="order-first flex" />
          </OfficialTags>
          {pool && <PoolForm pool={pool} className="mt-1.5" />}
        </div>
      </div>
      <div className="flex items-center gap-3 border-t px-4 py-3">
        {pool && (
          <dl className="flex min-w-0 flex-1 flex-wrap @sm:gap-x-7 gap-x-3 gap-y-2">
            <Stat label="APR">
              <PoolApr pool={pool} />
            </Stat>
            <Stat label={t('Build index')}>
              <span className="text-name tabular-nums">{Math.round(pool.buildIndex)}</span>
            </Stat>
            <Stat label={t('Total stake')}>
              <PoolTotal pool={pool} />
              <OwnStake pool={pool} />
            </Stat>
          </dl>
        )}
        <StakeButton name={title} pool={pool} />
      </div>
    </li>
  );
}
