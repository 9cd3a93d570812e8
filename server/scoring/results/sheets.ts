import { createHash } from 'node:crypto';
import { stringify } from 'csv-stringify/sync';
import { ne } from 'drizzle-orm';
import { formatEther } from 'viem';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { PRIVATE_DETAILS } from '#domain/people/account.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { readScoutStandings } from '../scouts/standings.ts';
import { type Contact, readContacts } from './contacts.ts';
import { readPayees } from './payments.ts';
import { type PrizePayout, payoutsOf, readPrizeLedger } from './prize-ledger.ts';
import { type Draft, readSettledPayouts, readSettlement } from './settlement.ts';
import {
  CONTEST_COLUMNS,
  readBuilderStandings,
  readProjectStandings,
  writeWeeklyPoints,
} from './standings.ts';
import { personStatus, statusKey } from './status.ts';
import type { Sheet } from './tables.ts';

type Cell = string | number | boolean | null | undefined;

function textOf(cell: Cell): string {
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  return String(cell ?? '');
}

/** Columns are only ever added at the end, for programs that read them by place. */
const { other, ...firstContacts } = PRIVATE_DETAILS.contacts;
const CONTACT_COLUMNS = Object.fromEntries(
  [
    'username',
    'email',
    ...Object.keys({ ...firstContacts, ...PRIVATE_DETAILS.extra, other }),
    'status',
  ].map((name) => [name, (row: Contact) => row[name]]),
);

const OWED_COLUMNS = {
  amount: (row: PrizePayout) => formatEther(row.amount),
  currency: (row: PrizePayout) => row.currency,
  username: (row: PrizePayout) => row.username,
  status: (row: PrizePayout) => row.status,
};

export function digestOf({ sheets }: { sheets: Sheet[] }): string {
  return createHash('sha256')
    .update(sheets.map(({ csv }) => csv).join(''))
    .digest('hex');
}

function sheet<Row>(file: string, rows: Row[], columns: Record<string, (row: Row) => Cell>): Sheet {
  const cells = rows.map((row) => Object.values(columns).map((cell) => cell(row)));
  const csv = stringify([Object.keys(columns), ...cells], {
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    // Some spreadsheets also split at these, which would start a cell in mid-text.
    quoted_match: /[;\t\r\n]/,
    cast: {
      boolean: textOf,
      // A minus sign here starts no formula.
      number: (value) => ({ value: String(value), escape_formulas: false }),
      // Where the semicolon is the separator, quotes do not hold: so no formula may follow one.
      string: (value) => value.trim().replace(/([;\t\r\n][\s"]*)(?=[=+\-@])/g, "$1'"),
    },
  });
  return {
    file,
    rows: rows.length,
    csv,
    columns: Object.keys(columns),
    cells: cells.map((row) => row.map(textOf)),
  };
}

/** The same data then gives the same bytes, on any database. */
export function atOneMoment<Result>(db: Db, read: (tx: Db) => Promise<Result>): Promise<Result> {
  return db.transaction(read, { isolationLevel: 'repeatable read', accessMode: 'read only' });
}

/** The results as settled, or else as they are now, and then the sheets that follow the paying. */
export function readSheets(db: Db): Promise<Sheet[]> {
  return atOneMoment(db, async (tx) => (await currentSheets(tx)).all);
}

/** Never part of a settlement, which would outlast a deleted account. */
export async function readContactSheet(db: Db): Promise<Sheet> {
  return sheet('contacts.csv', await readContacts(db), CONTACT_COLUMNS);
}

export async function currentSheets(tx: Db): Promise<{ digest: string; all: Sheet[] }> {
  const settlement = await readSettlement(tx);
  const { sheets, payouts } = settlement
    ? { sheets: settlement.sheets, payouts: await readSettledPayouts(tx) }
    : await draftResults(tx);
  const { prize_currency } = readPageTexts(await readContestRow(tx));
  const awaiting = payouts.filter((row) => !row.address);
  const late = payouts.filter((row) => row.givenLateAt);
  const all = [
    ...sheets,
    sheet('awaiting-address.csv', awaiting, OWED_COLUMNS),
    sheet('late-payouts.csv', late, {
      address: (row) => row.address,
      ...OWED_COLUMNS,
      given_at: (row) => row.givenLateAt?.toISOString(),
    }),
    sheet('payments.csv', await readPayees(tx, payouts), {
      address: (row) => row.address,
      due: (row) => formatEther(row.due),
      currency: () => prize_currency,
      username: (row) => row.username,
      status: (row) => row.status,
      owed: (row) => formatEther(row.owed),
      paid: (row) => formatEther(row.paid),
      overpaid: (row) => formatEther(row.overpaid),
      reference: (row) => row.payments.map(({ reference }) => reference).join(', '),
    }),
  ];
  return { digest: digestOf({ sheets }), all };
}

export async function draftResults(tx: Db): Promise<Draft> {
  const contest = await readContestRow(tx);
  const { prize_currency } = readPageTexts(contest);
  const entries = await readPrizeLedger(tx, contest);
  const payouts = payoutsOf(entries, prize_currency);
  const payable = payouts.filter((row) => row.address);
  const sheets = [
    sheet('builders.csv', await readBuilderStandings(tx, contest), {
      rank: (row) => row.rank,
      username: (row) => row.username,
      name: (row) => row.nickname,
      github: (row) => row.githubLogin,
      address: (row) => row.address,
      build_index: (row) => row.buildIndex,
      staked_bp: (row) => formatEther(row.staked),
      banned: (row) => row.status === 'banned',
      status: (row) => row.status,
      ...CONTEST_COLUMNS,
    }),
    sheet('projects.csv', await readProjectStandings(tx, contest), {
      rank: (row) => row.rank,
      project: (row) => row.name,
      title: (row) => row.title,
      track: (row) => row.track,
      owner: (row) => row.owner,
      owner_address: (row) => row.ownerAddress,
      address: (row) => row.address,
      build_index: (row) => row.buildIndex,
      staked_bp: (row) => formatEther(row.staked),
      banned: (row) => row.status === 'banned',
      status: (row) => row.status,
      ...CONTEST_COLUMNS,
    }),
    sheet('prize-ledger.csv', entries, {
      claimed_at: (row) => row.claimedAt.toISOString(),
      username: (row) => row.username,
      address: (row) => row.address,
      github_id: (row) => row.githubId,
      mission: (row) => row.missionId,
      bp: (row) => formatEther(row.bp),
      amount: (row) => row.prizeCredited,
      currency: () => prize_currency,
      note: (row) => row.voidReason ?? row.prizeNote,
      banned: (row) => row.status === 'banned',
      excluded: (row) => row.status === 'excluded',
      project_banned: (row) => row.projectStatus === 'banned',
      status: (row) => row.status,
      project_status: (row) => row.projectStatus,
      voided: (row) => row.voidReason !== null,
      counted: (row) => row.counted,
      share: (row) => formatEther(row.share),
    }),
    sheet('payouts.csv', payable, { address: (row) => row.address, ...OWED_COLUMNS }),
    sheet('scouts.csv', await readScoutStandings(tx), {
      rank: (row) => row.rank,
      username: (row) => row.username,
      name: (row) => row.nickname,
      github: (row) => row.githubLogin,
      address: (row) => row.address,
      status: (row) => row.status,
      scout_score: (row) => row.score,
      weekly_points: (row) => writeWeeklyPoints(row.weeks),
    }),
  ];
  const others = await tx
    .select({ key: statusKey, status: personStatus })
    .from(users)
    .where(ne(personStatus, 'competing'));
  const statuses = Object.fromEntries(others.map(({ key, status }) => [key, status]));
  return { sheets, entries, payouts, statuses };
}
