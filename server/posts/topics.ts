import type { Topic } from '../../domain/api/types.ts';

/** Posts store the name, so renaming a topic needs a migration. */
export const TOPICS: Topic[] = [
  { name: 'Launches', icon: 'rocket' },
  { name: 'Build log', icon: 'hammer' },
  { name: 'Games', icon: 'gamepad' },
  { name: 'Questions', icon: 'help' },
  { name: 'Ideas', icon: 'lightbulb' },
];

export function findTopic(name: string | null): Topic | undefined {
  return TOPICS.find((topic) => topic.name.toLowerCase() === name?.toLowerCase());
}
