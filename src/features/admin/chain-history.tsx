import type { ReactNode } from 'react';
import type { ReplyOf } from '#domain/api/types.ts';
import { formatCount, formatMoment } from '#domain/text/display.ts';
import { Panel } from '#src/ui/panel.tsx';
import { Entries, type Entry } from './list.tsx';
import { Nothing } from './paged.tsx';

type Health = ReplyOf<'GET /api/admin/health'>;

const momentOf = (iso: string): string => formatMoment(Date.parse(iso));

function gapEntry(gap: Health['missing_history'][number]): Entry {
  const when = gap.since ? `From ${momentOf(gap.since)} to` : 'Up to';
  const state = gap.is_recovered
    ? 'Stakes, weights, grants and attestations were taken from the contracts. Single transactions, their times and contract callers are missing.'
    : 'The figures will be taken from the contracts once the indexer has caught up.';
  return {
    id: `gap ${gap.from_block}`,
    name: `No node has blocks ${formatCount(gap.from_block)} to ${formatCount(gap.to_block)}`,
    tags: [gap.is_recovered ? 'Recovered' : 'Recovering'],
    detail: `${when} ${momentOf(gap.until)}. ${state}`,
  };
}

export function ChainHistory({ health }: { health: Health }): ReactNode {
  const { missing_history, corrections, latest_corrections: latest } = health;
  const entries = [
    ...missing_history.map(gapEntry),
    ...latest.map(({ id, note, found_at }) => ({
      id,
      name: `Corrected on ${momentOf(found_at)}`,
      detail: note,
    })),
  ];
  return (
    <Panel
      title="Missing history and corrections"
      aside={corrections > latest.length && `Latest of ${formatCount(corrections)}`}
    >
      {entries.length > 0 ? (
        <Entries entries={entries} />
      ) : (
        <Nothing>
          No block is missing, and no hourly check against the contracts has differed.
        </Nothing>
      )}
    </Panel>
  );
}
