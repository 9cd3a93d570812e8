import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Project } from '#domain/api/types.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { projectPath } from '#domain/web/page-paths.ts';

/** A project in a short list, as `Person` is a person. */
export function ProjectName({ project, plain }: { project: Project; plain?: boolean }): ReactNode {
  const title = <bdi>{project.title}</bdi>;
  return (
    <span className="flex min-w-0 items-center gap-2.5">
      <img
        src={project.cover_image_url}
        alt=""
        className="size-8 shrink-0 rounded-lg bg-raised object-cover"
      />
      <span className="min-w-0 text-start *:block *:truncate">
        {plain ? (
          <span className="text-name">{title}</span>
        ) : (
          <Link href={projectPath(project.project_name)} className="text-name hover:underline">
            {title}
          </Link>
        )}
        <span className="text-caption text-muted">
          {named(project.track?.title) ?? t('Not submitted')}
        </span>
      </span>
    </span>
  );
}
