import type { ReplyOf } from '#domain/api/types.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { useUser } from './session.tsx';
import { useResource } from './use-resource.ts';

export type Correction = ReplyOf<'GET /api/corrections'>['data'][number];

const corrections = replyTo('GET /api/corrections', {});

/** What organisers did to the viewer, newest first. */
export function useCorrections(): Correction[] {
  return useResource(useUser() && corrections).value?.data ?? [];
}
