import { Box, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Project } from '#domain/api/types.ts';
import { mayEdit } from '#domain/building/team.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { projectPool } from '#domain/points/pool.ts';
import { shortenGaps } from '#domain/text/invisible.ts';
import { editProjectPath, projectPath } from '#domain/web/page-paths.ts';
import { AwardBadges } from '#src/actions/contest/awards/award-badges.tsx';
import { IndexPanel } from '#src/actions/contest/build-index/index-panel.tsx';
import { ProjectLinks, Showcase } from '#src/actions/contest/project/showcase.tsx';
import { PoolStats } from '#src/actions/contest/stake/pool-stats.tsx';
import { StakeButton, useStakeLink } from '#src/actions/contest/stake/stake-button.tsx';
import { ReportButton } from '#src/actions/session/report/report-button.tsx';
import { hasStatus } from '#src/api/errors.ts';
import { useContest, usePageTexts } from '#src/queries/contest.ts';
import { useSession } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { useWinners, wonByProject } from '#src/queries/winners.ts';
import { market$ } from '#src/signals.ts';
import { projectResource } from '#src/store/projects/projects.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { buttonClass } from '#src/ui/button.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { ShareButtons } from '#src/ui/share-buttons.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { useTitle } from '#src/ui/use-title.ts';
import { Backers } from './backers.tsx';
import { OfficialTags } from './official-tags.tsx';
import { OwnerPanel } from './owner-panel.tsx';
import { Sources } from './sources.tsx';
import { Team } from './team.tsx';
import { TeamAwards } from './team-awards.tsx';
import { TeamPanel } from './team-panel.tsx';
import { Updates } from './updates.tsx';

/** `posts` are those that mention the project. */
export function ProjectPage({ name, posts }: { name: string; posts: ReactNode }): ReactNode {
  const { title } = usePageTexts();
  const { is_feed_enabled } = useContest();
  const { value, error, retry } = useResource(projectResource(name), market$);
  const project = useKept(value);
  useTitle(project?.title ?? name);
  return (
    <div className="narrow-page">
      <BackLink href="/#projects">{title}</BackLink>
      {hasStatus(error, 400, 404) ? (
        <EmptyState icon={Box} title={t('No such project')} />
      ) : project ? (
        <>
          <Details project={project} />
          {project.submitted_at && <Backers projectId={project.id} />}
          {is_feed_enabled && <Updates name={project.project_name} />}
          {is_feed_enabled && <h2 className="mt-3 text-heading">{t('Posts')}</h2>}
          {is_feed_enabled && posts}
        </>
      ) : (
        <Unloaded error={error} retry={retry} />
      )}
    </div>
  );
}

function Details({ project }: { project: Project }): ReactNode {
  const session = useSession();
  const { title, owner, track } = project;
  const own = session?.user?.id === owner.id ? { ...session, user: session.user } : null;
  const pool = projectPool(project);
  const awards = wonByProject(useWinners(), project.id);
  useStakeLink(pool);
  return (
    <>
      <header className="card overflow-hidden">
        <img
          src={project.cover_image_url}
          alt=""
          className="h-36 w-full bg-raised object-cover sm:h-52"
        />
        <div className="wrap-anywhere grid grid-cols-1 gap-3 p-4 sm:p-6">
          <div className="flex flex-wrap items-center gap-3">
            <div className="min-w-40 flex-1">
              <h1 className="text-stat">
                <bdi>{title}</bdi>
              </h1>
              <p className="text-muted">{named(track?.title) ?? t('Not in the contest yet')}</p>
            </div>
            <div className="flex flex-wrap gap-2">
              <ShareButtons
                path={projectPath(project.project_name)}
                title={title}
                variant="outline"
              />
              {mayEdit(project, session?.user?.id) && (
                <Link href={editProjectPath(project.project_name)} className={buttonClass({})}>
                  <Pencil />
                  {t('Edit')}
                </Link>
              )}
              {!project.is_deleted && (
                <ReportButton
                  kind="project"
                  id={project.id}
                  label={title}
                  authorId={owner.id}
                  variant="outline"
                />
              )}
              <StakeButton name={title} pool={pool} primary />
            </div>
          </div>
          <AwardBadges awards={awards} />
          <p dir="auto" className="whitespace-pre-wrap empty:hidden">
            {shortenGaps(project.introduction)}
          </p>
          <OfficialTags project={project}>
            {project.tags.map(({ id, display_name }) => (
              <Tag key={id}>
                <bdi className="truncate">#{display_name}</bdi>
              </Tag>
            ))}
          </OfficialTags>
          <ProjectLinks project={project} />
          <Team project={project} />
        </div>
      </header>
      {own && <OwnerPanel session={own} project={project} />}
      <TeamPanel project={project} />
      <TeamAwards project={project} />
      {pool && <PoolStats pool={pool} />}
      <Showcase project={project} />
      <Sources project={project} owner={own} />
      {pool && !project.is_deleted && <IndexPanel subject={{ of: 'projects', id: project.id }} />}
    </>
  );
}
