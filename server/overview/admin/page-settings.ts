import type { EditBase } from '#domain/api/edit-base.ts';
import { parsePageTexts, readPageTexts } from '#domain/contest/page-texts.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { readContestRow, updateContest } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';
import { lockPrizeLedger, readLeastPool } from '#server/scoring/results/prize-ledger.ts';
import { settledPrizeChanges } from '#server/scoring/results/settlement.ts';

const SWITCHES = {
  feed: 'isFeedEnabled',
  programs: 'isProgramEnabled',
  invite_only: 'isInviteOnly',
} as const;

/** Touches only the keys given, so two organisers who edit different texts lose nothing. */
export async function changePageTexts(tx: Db, edit: { base?: EditBase }): Promise<Deed> {
  // No claim may draw on the pool while it shrinks.
  await lockPrizeLedger(tx);
  const contest = await readContestRow(tx);
  const merged = { ...parsePageTexts(contest.content), ...edit, base: undefined };
  const content = JSON.stringify(merged, (_key, value) => value ?? undefined);
  const before = readPageTexts(contest);
  const after = readPageTexts({ ...contest, content });
  refuseClashes(edit, before, after);

  const [frozen] = await settledPrizeChanges(tx, before, after);
  if (frozen) throw refuseField(frozen, 'results_settled');
  const credited = await readLeastPool(tx, contest);
  if (after.prize_total < credited) {
    throw refuseField('prize_total', { code: 'prize_below_earned', credited });
  }
  const keys = Object.keys(after) as (keyof typeof after)[];
  const changed = keys.filter((key) => before[key] !== after[key]);
  if (changed.length === 0) return null;
  await updateContest(tx, { content });
  return { action: 'campaign.edit', target: changed.join(', ') };
}

export async function turnSwitch(tx: Db, name: keyof typeof SWITCHES, on: boolean): Promise<Deed> {
  if ((await readContestRow(tx))[SWITCHES[name]] === on) return null;
  await updateContest(tx, { [SWITCHES[name]]: on });
  return { action: on ? 'switch.on' : 'switch.off', target: name };
}
