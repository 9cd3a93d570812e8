import { and, eq, getTableColumns, getTableName, inArray, or, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { relayedClaims } from '#server/building/attestations/tables.ts';
import { attestations } from '#server/building/onboarding/tables.ts';
import {
  awardedTags,
  pastTeamWallets,
  projectContracts,
  projectRepos,
  projectSnapshots,
  projects,
  projectTeammates,
  teamInvitations,
} from '#server/building/projects/tables.ts';
import { reposOf } from '#server/building/repos/erase-repos.ts';
import { repos } from '#server/building/repos/tables.ts';
import { auditLog } from '#server/contest/audit/tables.ts';
import { oauthAttempts, placeRequests } from '#server/identity/connections/tables.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import { memberLikes } from '#server/people/community/tables.ts';
import { follows } from '#server/people/follows/tables.ts';
import { notifications } from '#server/people/notifications/tables.ts';
import { visits } from '#server/people/profile-views/tables.ts';
import { pictures, users } from '#server/people/profiles/tables.ts';
import { uploads } from '#server/people/uploads/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { payouts } from '#server/points/payouts/tables.ts';
import { ledger, positions } from '#server/points/staking/tables.ts';
import { awards, isPublished } from '#server/scoring/awards/tables.ts';
import { earlierWeeks, indexSubjects, indexWeeks } from '#server/scoring/build-index/tables.ts';
import { contractCallers } from '#server/scoring/contract-activity/tables.ts';
import { PERSONAL_DATA } from './personal-data.ts';

export interface OwnFile {
  name: string;
  content: Uint8Array;
}

/** By name, so that a new column of the kind is left out unasked. */
const SECRET = /hash$|token|secret|nonce|verifier|ciphertext|salt|code$|^mark$/i;
const PUBLIC_HASH = 'txHash';

/** Left out of the rows that a column finds: secrets by other names, and what others did. */
const WITHHELD = new Map<PgColumn, PgColumn[]>([
  [oauthAttempts.userId, [oauthAttempts.state]],
  [auditLog.subjectId, [auditLog.actorId]],
  [visits.userId, [visits.visitorId]],
  [follows.followeeId, [follows.followerId, follows.client]],
  [memberLikes.userId, [memberLikes.likerId, memberLikes.client]],
  [notifications.userId, [notifications.actorId, notifications.cause]],
  [notifications.actorId, [notifications.userId, notifications.readWith, notifications.pushedAt]],
  [placeRequests.fromId, [placeRequests.userId, placeRequests.note]],
]);

/** Rows that are theirs only on a condition. Nobody learns that they won before everyone does. */
const ONLY_IF = new Map<PgColumn, SQL>([[awards.userId, isPublished]]);

const BY_WALLET = [
  ledger.account,
  positions.account,
  payouts.recipient,
  attestations.holder,
  relayedClaims.holder,
  contractCallers.sender,
  pastTeamWallets.address,
];

const BY_PROJECT = [
  projectRepos,
  projectContracts,
  projectTeammates,
  teamInvitations,
  projectSnapshots,
  awardedTags,
  indexSubjects,
];

/** Each column that leads to the user: `PERSONAL_DATA`, and what hangs on their wallet or work. */
async function sourcesOf(db: Db, { id, address }: Viewer): Promise<[PgColumn, SQL][]> {
  const own = db.select({ id: projects.id }).from(projects).where(eq(projects.ownerId, id));
  const subjects = db
    .select({ id: indexSubjects.id })
    .from(indexSubjects)
    .where(or(eq(indexSubjects.userId, id), inArray(indexSubjects.projectId, own)));
  const by = (columns: PgColumn[], where: (column: PgColumn) => SQL) =>
    columns.map((column): [PgColumn, SQL] => [column, where(column)]);
  const repoIds = await reposOf(db, id);
  return [
    ...by([users.id, ...Object.values(PERSONAL_DATA).flat()], (column) => eq(column, id)),
    ...by(BY_WALLET, (column) => isWallet(column, address)),
    ...by(
      BY_PROJECT.map((table) => table.projectId),
      (column) => inArray(column, own),
    ),
    ...by([indexWeeks.subjectId, earlierWeeks.subjectId], (column) => inArray(column, subjects)),
    ...by([repos.id], (column) => inArray(column, repoIds)),
  ];
}

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, '_$&').toLowerCase();

function shownColumns(source: PgColumn): Record<string, PgColumn> {
  const shown = Object.entries(getTableColumns(source.table)).filter(
    ([name, column]) =>
      (name === PUBLIC_HASH || column.dataType === 'boolean' || !SECRET.test(name)) &&
      column.getSQLType() !== 'bytea' &&
      !WITHHELD.get(source)?.includes(column),
  );
  return Object.fromEntries(shown.map(([name, column]) => [snakeCase(name), column]));
}

/** All that is held on the user, a file at a time: the rows that each column finds, then images. */
export async function* readOwnFiles(db: Db, viewer: Viewer): AsyncGenerator<OwnFile> {
  for (const [source, where] of await sourcesOf(db, viewer)) {
    const found = and(where, ONLY_IF.get(source));
    const rows = await db.select(shownColumns(source)).from(source.table).where(found);
    if (rows.length === 0) continue;
    const json = JSON.stringify(
      rows,
      (_, value) => (typeof value === 'bigint' ? String(value) : value),
      2,
    );
    const name = `data/${getTableName(source.table)}.${snakeCase(source.name)}.json`;
    yield { name, content: Buffer.from(json) };
  }
  for (const table of [pictures, uploads]) {
    for (const { id } of await db
      .select({ id: table.id })
      .from(table)
      .where(eq(table.userId, viewer.id))) {
      const [image] = await db.select({ webp: table.webp }).from(table).where(eq(table.id, id));
      if (image?.webp) yield { name: `images/${id}.webp`, content: image.webp };
    }
  }
}
