import type { Award } from '#domain/api/types.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { useContest } from './contest.ts';
import { useResource } from './use-resource.ts';

export const winnersResource = replyTo('GET /api/winners', {});

/** Asks for nothing until the winners are published. */
export function useWinners(): Award[] {
  const isPublished = useContest().award_stage === 'published';
  return useResource(isPublished ? winnersResource : null).value?.data ?? [];
}

export function wonByProject(awards: Award[], id: number): Award[] {
  return awards.filter(({ project }) => project?.id === id);
}

/** Alone, or with a team. */
export function wonByPerson(awards: Award[], userId: string): Award[] {
  return awards.filter(({ people }) => people.some(({ id }) => id === userId));
}
