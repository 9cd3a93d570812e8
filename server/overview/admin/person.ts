import { and, desc, eq, gt, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { ReplyOf } from '#domain/api/types.ts';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import { type DetailKind, PRIVATE_DETAILS } from '#domain/people/account.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { listProjects } from '#server/building/projects/list-projects.ts';
import { projects } from '#server/building/projects/tables.ts';
import { hasOnTeam } from '#server/building/projects/team.ts';
import { readCorrections } from '#server/contest/audit/corrections.ts';
import { findGithubLink } from '#server/identity/connections/github-link.ts';
import { readPlaceRequests } from '#server/identity/connections/place-requests.ts';
import { placeRequests } from '#server/identity/connections/tables.ts';
import { emails } from '#server/identity/emails/tables.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import { formerUsernames, users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { readHistory } from '#server/points/staking/history.ts';
import { positions } from '#server/points/staking/tables.ts';
import { missionClaims } from '#server/scoring/missions/tables.ts';
import { payoutAddresses } from '#server/scoring/results/tables.ts';
import { readDetails } from '../account/details.ts';
import { readPeople, requirePerson } from './people.ts';

type Person = ReplyOf<'GET /api/admin/people/{id}'>;

const LATEST = { page_size: MAX_PAGE_SIZE };

export async function readPerson(services: Services, id: string): Promise<Person> {
  const { db } = services;
  const user = await requirePerson(db, id);
  const where = hasOnTeam(db, id);
  const claims = await db
    .select()
    .from(missionClaims)
    .where(eq(missionClaims.userId, id))
    .orderBy(desc(missionClaims.claimedAt))
    .limit(MAX_PAGE_SIZE);
  const [request] = await readPlaceRequests(db, eq(placeRequests.userId, id));
  return {
    ...onlyRow((await readPeople(db, { ...LATEST, id })).data),
    created_at: user.createdAt.toISOString(),
    details: await readKnown(db, user),
    place_request: request && request.state !== 'proved' ? request : null,
    projects: (await listProjects(services, LATEST, { where }, undefined)).data,
    stakes: await readStakes(db, user.address),
    claims: claims.map((claim) => ({
      mission_id: claim.missionId,
      bp: String(claim.bp),
      prize_credited: claim.voidReason === null ? claim.prizeCredited : 0,
      prize_held: claim.isHeld,
      voided: claim.voidReason !== null,
      prize_note: claim.voidReason ?? claim.prizeNote,
      claimed_at: claim.claimedAt.toISOString(),
    })),
    corrections: (await readCorrections(db, id)).data,
    transactions: (await readHistory(db, LATEST, user)).data.map(
      ({ id: key, type, amount, created_at }) => ({ id: key, type, amount, created_at }),
    ),
  };
}

async function readKnown(
  db: Db,
  { id, address }: { id: string; address: Address | null },
): Promise<Person['details']> {
  const [payout] = await db.select().from(payoutAddresses).where(eq(payoutAddresses.userId, id));
  const former = await db.select().from(formerUsernames).where(eq(formerUsernames.userId, id));
  const mails = await db.select().from(emails).where(eq(emails.userId, id));
  const known: Record<string, string | null | undefined> = {
    Wallet: address,
    'Payout address': payout?.address,
    GitHub: (await findGithubLink(db, id))?.login,
    'Earlier usernames': former.map(({ username }) => `@${username}`).join(', '),
    'Email addresses': mails
      .map(({ email, isVerified }) => (isVerified ? email : `${email} (not verified)`))
      .join(', '),
  };
  for (const [kind, labels] of Object.entries(PRIVATE_DETAILS)) {
    const given = await readDetails(db, id, kind as DetailKind);
    for (const [name, label] of Object.entries(labels)) known[label] = given[name];
  }
  return Object.entries(known).flatMap(([label, value]) => (value ? { label, value } : []));
}

async function readStakes(db: Db, wallet: Address | null): Promise<Person['stakes']> {
  const { id, account, kind, target, amount } = positions;
  const name = sql<string | null>`coalesce(${projects.title}, '@' || ${users.username})`;
  const stakes = await db
    .select({ id, address: target, name, amount })
    .from(positions)
    .leftJoin(users, and(eq(kind, POOL_KIND.builder), eq(users.address, target)))
    .leftJoin(projects, and(eq(kind, POOL_KIND.project), eq(projects.wallet, target)))
    .where(and(isWallet(account, wallet), gt(amount, 0n)))
    .orderBy(desc(amount))
    .limit(MAX_PAGE_SIZE);
  return stakes.map((stake) => ({ ...stake, amount: String(stake.amount) }));
}
