import type { ReactNode } from 'react';
import { PostList } from '#src/features/feed/post-list.tsx';
import { ProjectPage } from '#src/features/projects/project-page.tsx';

export default function ProjectRoute({ name }: { name: string }): ReactNode {
  return <ProjectPage name={name} posts={<PostList feed={{ name: 'project', project: name }} />} />;
}
