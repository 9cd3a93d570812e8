import { Box } from 'lucide-react';
import type { ReactNode } from 'react';
import { profilePath } from '../../../domain/page-paths.ts';
import { hasStatus } from '../../api/errors.ts';
import { useCampaign } from '../../queries/contest.ts';
import { useResource } from '../../queries/use-resource.ts';
import { projectResource } from '../../store/resources.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Unloaded } from '../../ui/infinite-list.tsx';
import { Person } from '../../ui/person.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { useKept } from '../../ui/use-kept.ts';
import { useTitle } from '../../ui/use-title.ts';

/** `posts` are those that mention the project. */
export function ProjectPage({ name, posts }: { name: string; posts: ReactNode }): ReactNode {
  const { title } = useCampaign();
  const { value, error, retry } = useResource(projectResource(name));
  const project = useKept(value);
  useTitle(project?.title ?? name);
  return (
    <div className="narrow-page">
      <BackLink href="/#builders">{title}</BackLink>
      {project ? (
        <>
          <header className="card wrap-anywhere grid grid-cols-1 gap-3 p-4 sm:p-6">
            <h1 className="text-stat">{project.title}</h1>
            <p className="whitespace-pre-wrap">{project.introduction}</p>
            <Person person={project.owner} href={profilePath(project.owner.username)} />
          </header>
          {posts}
        </>
      ) : hasStatus(error, 400, 404) ? (
        <EmptyState icon={Box} title="No such project" />
      ) : (
        <Unloaded failed={!!error} retry={retry} />
      )}
    </div>
  );
}
