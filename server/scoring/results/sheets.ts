import { createHash } from 'node:crypto';
import { stringify } from 'csv-stringify/sync';
import { formatEther } from 'viem';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { PRIVATE_DETAILS } from '#domain/people/account.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import { type Contact, readContacts } from './contacts.ts';
import { type PrizePayout, payoutsOf, readPrizeLedger } from './prize-ledger.ts';
import { readSettledPayouts } from './settlement.ts';
import { CONTEST_COLUMNS, readBuilderStandings, readProjectStandings } from './standings.ts';
import { type Sheet, settlements } from './tables.ts';

type Cell = string | number | boolean | null | undefined;

function textOf(cell: Cell): string {
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  return String(cell ?? '');
}

const CONTACT_COLUMNS = Object.fromEntries(
  ['username', 'email', ...Object.values(PRIVATE_DETAILS).flatMap(Object.keys)].map((name) => [
    name,
    (row: Contact) => row[name],
  ]),
);

const OWED_COLUMNS = {
  amount: (row: PrizePayout) => formatEther(row.amount),
  currency: (row: PrizePayout) => row.currency,
  username: (row: PrizePayout) => row.username,
};

/** These two follow the addresses that come after the settlement, so its digest leaves them out. */
const AWAITING = 'awaiting-address.csv';
const LATE = 'late-payouts.csv';

export function digestOf(sheets: Sheet[]): string {
  const frozen = sheets.filter(({ file }) => file !== AWAITING && file !== LATE);
  return createHash('sha256')
    .update(frozen.map(({ csv }) => csv).join(''))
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

/** The results as settled, or else as of one moment. The same data gives the same bytes, on any database. */
export function readSheets(db: Db): Promise<Sheet[]> {
  return db.transaction(sheetsIn, { isolationLevel: 'repeatable read', accessMode: 'read only' });
}

/** Never part of a settlement, which would outlast a deleted account. */
export async function readContactSheet(db: Db): Promise<Sheet> {
  return sheet('contacts.csv', await readContacts(db), CONTACT_COLUMNS);
}

async function sheetsIn(tx: Db): Promise<Sheet[]> {
  const [settlement] = await tx.select().from(settlements);
  const { sheets, payouts } = settlement
    ? { sheets: settlement.sheets, payouts: await readSettledPayouts(tx) }
    : await draftResults(tx);
  const awaiting = payouts.filter((row) => !row.address);
  const late = payouts.filter((row) => row.givenLateAt);
  return [
    ...sheets,
    sheet(AWAITING, awaiting, OWED_COLUMNS),
    sheet(LATE, late, {
      address: (row) => row.address,
      ...OWED_COLUMNS,
      given_at: (row) => row.givenLateAt?.toISOString(),
    }),
  ];
}

/** What settling now would freeze. */
export async function draftResults(tx: Db): Promise<{ sheets: Sheet[]; payouts: PrizePayout[] }> {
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
      banned: (row) => row.banned,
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
      banned: (row) => row.banned,
      ...CONTEST_COLUMNS,
    }),
    sheet('prize-ledger.csv', entries, {
      claimed_at: (row) => row.claimedAt.toISOString(),
      username: (row) => row.username,
      address: (row) => row.address,
      github_id: (row) => row.githubId,
      mission: (row) => row.missionId,
      bp: (row) => formatEther(row.bp),
      amount: (row) => row.credited,
      currency: () => prize_currency,
      note: (row) => row.note,
      banned: (row) => row.banned,
      excluded: (row) => row.excluded,
      project_banned: (row) => row.projectBanned,
      share: (row) => formatEther(row.share),
    }),
    sheet('payouts.csv', payable, { address: (row) => row.address, ...OWED_COLUMNS }),
  ];
  return { sheets, payouts };
}
