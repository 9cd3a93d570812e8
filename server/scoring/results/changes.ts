import { formatExactAmount, plural } from '#domain/text/display.ts';
import type { Db } from '#server/platform/db/database.ts';
import { type Draft, readSettledPayouts, type Settlement } from './settlement.ts';
import type { Sheet } from './tables.ts';

const MAX_NAMED = 20;

function ranksIn(sheets: Sheet[]): Map<string, string | undefined> {
  return new Map(
    sheets
      .filter(({ columns }) => columns[0] === 'rank')
      .flatMap(({ file, columns, cells }) =>
        cells.map((row) => [file + row[columns.indexOf('address')], row[0]] as const),
      ),
  );
}

/** A sentence for each share that an amendment would change, the most first, and one for the ranks. */
export async function describeChanges(
  db: Db,
  settled: Settlement,
  draft: Draft,
): Promise<string[]> {
  const before = new Map((await readSettledPayouts(db)).map((row) => [row.userId, row]));
  const after = new Map(draft.payouts.map((row) => [row.userId, row]));
  const shares = [...new Map([...before, ...after]).values()]
    .map(({ userId, username, currency }) => {
      const [from, to] = [before.get(userId)?.amount ?? 0n, after.get(userId)?.amount ?? 0n];
      const text = `@${username} gets ${formatExactAmount(to)} ${currency}, not ${formatExactAmount(from)}.`;
      return { text, size: Math.abs(Number(to - from)) };
    })
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.size - a.size);
  const unnamed = shares.length - MAX_NAMED;
  const earlier = ranksIn(settled.sheets);
  const moved = [...ranksIn(draft.sheets)].filter(
    ([key, rank]) => earlier.get(key) !== rank,
  ).length;
  return [
    ...shares.slice(0, MAX_NAMED).map(({ text }) => text),
    ...(unnamed > 0 ? [`${plural(unnamed, 'other share')} would change.`] : []),
    ...(moved > 0 ? [`${plural(moved, 'rank')} would change.`] : []),
  ];
}
