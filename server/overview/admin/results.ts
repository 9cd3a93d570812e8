import type { ReplyOf } from '#domain/api/types.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { claimsCloseAt } from '#server/contest/contests/lost-time.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { hasUnpublishedWinners } from '#server/scoring/awards/published.ts';
import { grantHeldCredit } from '#server/scoring/missions/held-credit.ts';
import { describeChanges } from '#server/scoring/results/changes.ts';
import { countUnread, whatIsMissing, whyNotFinal } from '#server/scoring/results/finality.ts';
import { lockPrizeLedger } from '#server/scoring/results/prize-ledger.ts';
import {
  readSettledAt,
  readSettlement,
  readVersions,
  saveSettlement,
} from '#server/scoring/results/settlement.ts';
import {
  atOneMoment,
  currentSheets,
  digestOf,
  draftResults,
  readContactSheet,
} from '#server/scoring/results/sheets.ts';
import type { Sheet } from '#server/scoring/results/tables.ts';
import { isEnding } from './end-contest.ts';

type Results = ReplyOf<'GET /api/admin/results'>;

async function readProgress(
  db: Db,
  now: number,
): Promise<Omit<Results, 'digest' | 'sheets' | 'versions' | 'amendment'>> {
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

/** Without a version, every sheet as it stands. The number after the last version is the draft of the next. */
async function sheetsOf(tx: Db, version?: number): Promise<{ digest: string; all: Sheet[] }> {
  if (version === undefined) {
    const { digest, all } = await currentSheets(tx);
    return { digest, all: [...all, await readContactSheet(tx)] };
  }
  const versions = await readVersions(tx);
  const wanted = version === versions.length + 1 ? await draftResults(tx) : versions[version - 1];
  if (!wanted) throw refuseField('version', 'no_such_version', 404);
  return { digest: digestOf(wanted), all: wanted.sheets };
}

async function readAmendment(tx: Db): Promise<Results['amendment']> {
  const settled = await readSettlement(tx);
  if (!settled) return null;
  const draft = await draftResults(tx);
  const digest = digestOf(draft);
  if (digest === digestOf(settled)) return null;
  return { digest, changes: await describeChanges(tx, settled, draft) };
}

export async function readResults(db: Db, now: number, version?: number): Promise<Results> {
  await grantHeldCredit(db, now);
  return atOneMoment(db, async (tx) => {
    const { digest, all } = await sheetsOf(tx, version);
    return {
      ...(await readProgress(tx, now)),
      digest,
      sheets: all.map(({ file, rows, columns }) => ({ file, rows, columns })),
      versions: (await readVersions(tx)).map((settled) => ({
        version: settled.id,
        settled_at: settled.settledAt.toISOString(),
        digest: digestOf(settled),
        reason: settled.reason,
      })),
      amendment: await readAmendment(tx),
    };
  });
}

export async function readSheet(db: Db, file: string, version?: number): Promise<Sheet> {
  const { all } = await atOneMoment(db, (tx) => sheetsOf(tx, version));
  const sheet = all.find((candidate) => candidate.file === file);
  if (!sheet) throw new ApiError(404, 'no_such_sheet');
  return sheet;
}

/** Freezes exactly what the organiser reviewed, or nothing. */
export async function settle(
  tx: Db,
  review: { digest: string; accept_doubts?: boolean; reason?: string },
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
  if (digestOf(results) !== review.digest) {
    throw refuseField('digest', 'results_changed');
  }
  if (doubts.length > 0 && !review.accept_doubts) {
    if (await hasUnpublishedWinners(tx)) throw refuseField('accept_doubts', 'winners_unpublished');
    const unread = await countUnread(tx);
    const refusal = { code: 'results_in_doubt', unread } as const;
    throw refuseField('accept_doubts', unread > 0 ? refusal : 'results_after_restore');
  }
  await saveSettlement(tx, results, review.reason, now);
  const accepted = doubts.map((doubt) => ` (Accepted: ${doubt})`).join('');
  return { action: 'results.settle', target: `SHA-256 ${review.digest}${accepted}` };
}

/** Likewise, as the next version. */
export async function amend(
  tx: Db,
  review: { digest: string; reason: string },
  now: number,
): Promise<Deed> {
  await lockPrizeLedger(tx);
  const settled = await readSettlement(tx);
  if (!settled) throw new ApiError(400, 'results_not_settled');
  if (digestOf(settled) === review.digest) return null;
  const results = await draftResults(tx);
  if (digestOf(results) !== review.digest) throw refuseField('digest', 'results_changed');
  await saveSettlement(tx, results, review.reason, now);
  return { action: 'results.amend', target: `version ${settled.id + 1}, SHA-256 ${review.digest}` };
}
