import type { IndexHistory, WeekEvidence } from '#domain/api/types.ts';
import { type Resource, replyTo } from '#src/store/cache/resources.ts';

/** Whose build index: a builder's or a project's. */
export type Subject = { of: 'users'; id: string } | { of: 'projects'; id: number };

export function historyOf({ of, id }: Subject): Resource<IndexHistory> {
  return of === 'users'
    ? replyTo('GET /api/profile/staking/users/{id}/build-index/history', { params: { id } })
    : replyTo('GET /api/profile/staking/projects/{id}/build-index/history', { params: { id } });
}

export function weekOf({ of, id }: Subject, week_start: string): Resource<WeekEvidence> {
  return of === 'users'
    ? replyTo('GET /api/profile/staking/users/{id}/build-index/weeks/{week_start}', {
        params: { id, week_start },
      })
    : replyTo('GET /api/profile/staking/projects/{id}/build-index/weeks/{week_start}', {
        params: { id, week_start },
      });
}
