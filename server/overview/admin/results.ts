import type { ReplyOf } from '#domain/api/types.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { claimsCloseAt } from '#server/contest/contests/lost-time.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { grantHeldCredit } from '#server/scoring/missions/held-credit.ts';
import { countUnread, whatIsMissing, whyNotFinal } from '#server/scoring/results/finality.ts';
import { lockPrizeLedger } from '#server/scoring/results/prize-ledger.ts';
import { readSettledAt, saveSettlement } from '#server/scoring/results/settlement.ts';
import { digestOf, draftResults, readSheets } from '#server/scoring/results/sheets.ts';
import type { Sheet } from '#server/scoring/results/tables.ts';
import { isEnding } from './end-contest.ts';

type Results = ReplyOf<'GET /api/admin/results'>;

async function readProgress(db: Db, now: number): Promise<Omit<Results, 'digest' | 'sheets'>> {
  const contest = await readContestRow(db);
  const endsAt = contest.endedAt.getTime();
  const closesAt = claimsCloseAt(contest);
  const settledAt = await readSettledAt(db);

  async function stage(): Promise<Results['stage']> {
    if (settledAt) return 'settled';
    if (now >= endsAt) return now >= closesAt ? 'review' : 'claiming';
    if (await isEnding(db)) return 'ending';
    return now < contest.startedAt.getTime() ? 'upcoming' : 'ongoing';
  }

  return {
    stage: await stage(),
    claims_close_at: new Date(closesAt).toISOString(),
    settled_at: settledAt?.toISOString() ?? null,
    doubts: await whyNotFinal(db, contest, now),
    restores: contest.lostTimes.map(whatIsMissing),
  };
}

export async function readResults(db: Db, now: number): Promise<Results> {
  await grantHeldCredit(db, now);
  const sheets = await readSheets(db);
  return {
    ...(await readProgress(db, now)),
    digest: digestOf(sheets),
    sheets: sheets.map(({ file, rows, columns }) => ({ file, rows, columns })),
  };
}

export async function readSheet(db: Db, file: string): Promise<Sheet> {
  const sheet = (await readSheets(db)).find((candidate) => candidate.file === file);
  if (!sheet) throw new ApiError(404, 'no_such_sheet');
  return sheet;
}

/** Freezes exactly what the organiser reviewed, or nothing. */
export async function settle(
  tx: Db,
  review: { digest: string; accept_doubts?: boolean },
  now: number,
): Promise<Deed> {
  await lockPrizeLedger(tx);
  const { stage, claims_close_at, doubts } = await readProgress(tx, now);
  if (stage === 'settled') return null;
  if (stage !== 'review') {
    throw new ApiError(400, { code: 'claims_still_open', at: claims_close_at });
  }
  await grantHeldCredit(tx, now);
  const results = await draftResults(tx);
  if (digestOf(results.sheets) !== review.digest) {
    throw refuseField('digest', 'results_changed');
  }
  if (doubts.length > 0 && !review.accept_doubts) {
    const unread = await countUnread(tx);
    const refusal = { code: 'results_in_doubt', unread } as const;
    throw refuseField('accept_doubts', unread > 0 ? refusal : 'results_after_restore');
  }
  await saveSettlement(tx, results, now);
  const accepted = doubts.map((doubt) => ` (Accepted: ${doubt})`).join('');
  return { action: 'results.settle', target: `SHA-256 ${review.digest}${accepted}` };
}
