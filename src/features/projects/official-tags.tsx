import type { ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import { named } from '#domain/language/named.ts';
import { closureOf } from '#domain/points/pool.ts';
import { labelIcon } from '#src/ui/label-icons.ts';
import { Tag } from '#src/ui/tag.tsx';

interface Props {
  project: Project;
  className?: string;
  /** Further tags. */
  children?: ReactNode;
}

export function OfficialTags({ project, className = '', children }: Props): ReactNode {
  return (
    <div className={`flex flex-wrap gap-1 empty:hidden ${className}`}>
      {closureOf(project) && <Tag accent>{closureOf(project)}</Tag>}
      {project.official_tags.map(({ id, name, icon }) => {
        const Icon = labelIcon(icon);
        return (
          <Tag key={id}>
            <Icon />
            <bdi className="truncate">{named(name)}</bdi>
          </Tag>
        );
      })}
      {children}
    </div>
  );
}
