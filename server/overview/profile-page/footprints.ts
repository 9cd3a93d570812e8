import { and, desc, eq, min, not } from 'drizzle-orm';
import type { Address } from 'viem';
import type { ProfileModules } from '#domain/api/types.ts';
import type { Section } from '#domain/people/profile.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { profilePath, projectPath } from '#domain/web/page-paths.ts';
import { NFTS } from '#server/building/attestations/nfts.ts';
import { builders } from '#server/building/builders/tables.ts';
import { readAttestations } from '#server/building/onboarding/attestations.ts';
import { projects } from '#server/building/projects/tables.ts';
import { members } from '#server/people/community/tables.ts';
import { hasLeft, isListed, type UserRow } from '#server/people/profiles/find-user.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ledger } from '#server/points/staking/tables.ts';

const SHOWN = 12;

type Footprint = NonNullable<ProfileModules['footprints']>[number];

/** Steps that tell what another module shows, and are hidden with it. */
const MODULE_OF: Partial<Record<Footprint['type'], Section>> = {
  attestation: 'nft_gallery',
  community: 'groups',
};

function step(
  type: Footprint['type'],
  at: Date | number | null | undefined,
  subject = '',
  path: string | null = null,
  user_id?: string,
): Footprint[] {
  return at ? [{ type, at: new Date(at).toISOString(), subject, path, user_id }] : [];
}

/** What a person has done in the contest. Of steps at one moment, the later stage comes first. */
export async function readFootprints(
  db: Db,
  user: UserRow,
  withheld: Section[],
): Promise<Footprint[]> {
  const [member] = await db.select().from(members).where(eq(members.userId, user.id));
  const [builder] = await db.select().from(builders).where(eq(builders.userId, user.id));
  const held = await readAttestations(db, user.address);
  const own = await db
    .select()
    .from(projects)
    .where(and(eq(projects.ownerId, user.id), eq(projects.banned, false)));
  return [
    ...(user.address ? await firstStakes(db, user.address) : []),
    ...own.flatMap(({ submittedAt, title, projectName }) =>
      step('submission', submittedAt, title, projectPath(projectName)),
    ),
    ...step('whitelist', builder?.hasLeft ? null : builder?.joinedAt),
    ...NFTS.flatMap(({ kind, title }) => step('attestation', held[kind]?.minedAt, title)),
    ...step('community', member?.joinedAt),
    ...step('account', user.createdAt),
  ]
    .filter(({ type }) => !withheld.some((section) => section === MODULE_OF[type]))
    .sort((a, b) => b.at.localeCompare(a.at))
    .slice(0, SHOWN);
}

/** One for each pool, however often it was topped up. */
async function firstStakes(db: Db, account: Address): Promise<Footprint[]> {
  const at = min(ledger.minedAt);
  const stakes = await db
    .select({
      at,
      builder: { id: users.id, nickname: users.nickname, username: users.username },
      project: { title: projects.title, name: projects.projectName, ownerId: projects.ownerId },
    })
    .from(ledger)
    .leftJoin(
      users,
      and(
        eq(ledger.kind, POOL_KIND.builder),
        eq(users.address, ledger.target),
        isListed,
        not(hasLeft),
      ),
    )
    .leftJoin(
      projects,
      and(
        eq(ledger.kind, POOL_KIND.project),
        eq(projects.wallet, ledger.target),
        eq(projects.banned, false),
      ),
    )
    .where(and(eq(ledger.account, account), eq(ledger.type, 'stake')))
    .groupBy(users.id, projects.id)
    .orderBy(desc(at))
    .limit(SHOWN + 1);
  return stakes.flatMap(({ at, builder, project }) => {
    if (builder)
      return step('stake', at, builder.nickname, profilePath(builder.username), builder.id);
    return project
      ? step('stake', at, project.title, projectPath(project.name), project.ownerId)
      : [];
  });
}
