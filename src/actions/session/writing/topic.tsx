import type { ReactNode } from 'react';
import type { Topic } from '#domain/api/types.ts';
import { named } from '#domain/language/named.ts';
import { labelIcon } from '#src/ui/label-icons.ts';
import { Tag } from '#src/ui/tag.tsx';

export function TopicName({ topic }: { topic: Topic }): ReactNode {
  const Icon = labelIcon(topic.icon);
  return (
    <>
      <Icon />
      <bdi className="max-w-28 truncate sm:max-w-64">{named(topic.name)}</bdi>
    </>
  );
}

export function TopicTag({ topic }: { topic: Topic }): ReactNode {
  return (
    <Tag>
      <TopicName topic={topic} />
    </Tag>
  );
}
