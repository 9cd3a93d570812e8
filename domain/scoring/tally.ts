import type { WeekEvidence } from '../api/types.ts';
import type { IndexCounts } from './index-rules.ts';

export type Evidence = WeekEvidence['counted']['data'][number];

/**
 * What this evidence earns. Any part of a stored week can be counted again with it, so the words of
 * the notes that it reads are a stored format.
 */
export function tally(counted: readonly Evidence[]): IndexCounts {
  const notesOf = (kind: Evidence['type']): string[] =>
    counted.filter(({ type }) => type === kind).map(({ note }) => note ?? '');
  const [pulls, callers] = [notesOf('pull'), notesOf('caller')];
  const days = counted.filter(({ type }) => type === 'commit').map(({ at }) => at.slice(0, 10));
  const outsiders = pulls.flatMap((note) => note.split('From an outside contributor, ')[1] ?? []);
  return {
    commit_days: new Set(days).size,
    merged_pulls: pulls.filter((note) => note.startsWith('Merged')).length,
    approved_pulls: pulls.filter((note) => note.startsWith('Merged, and approved')).length,
    checks_passed: Math.min(1, notesOf('checks').length),
    releases: notesOf('release').length,
    callers: callers.length,
    returning_callers: callers.filter((note) => note === 'A returning caller').length,
    outside_contributors: new Set(outsiders).size,
  };
}
