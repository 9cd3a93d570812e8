import type { ReactNode } from 'react';
import { Tag } from '#src/ui/tag.tsx';

export function SkillTags({ skills }: { skills: string[] }): ReactNode {
  if (skills.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-1">
      {skills.map((skill) => (
        <Tag key={skill}>
          <bdi className="max-w-64 truncate">{skill}</bdi>
        </Tag>
      ))}
    </div>
  );
}
