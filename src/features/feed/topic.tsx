import {
  CircleHelp,
  Gamepad2,
  Hammer,
  Hash,
  Lightbulb,
  type LucideIcon,
  Megaphone,
  Rocket,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Topic } from '../../../domain/api/types.ts';
import { Tag } from '../../ui/tag.tsx';

const ICONS = new Map<string, LucideIcon>([
  ['gamepad', Gamepad2],
  ['hammer', Hammer],
  ['help', CircleHelp],
  ['lightbulb', Lightbulb],
  ['megaphone', Megaphone],
  ['rocket', Rocket],
]);

export function TopicName({ topic }: { topic: Topic }): ReactNode {
  const Icon = ICONS.get(topic.icon) ?? Hash;
  return (
    <>
      <Icon />
      {topic.name}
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
