import { and, eq, gt, inArray } from 'drizzle-orm';
import { POOL_KIND } from '#domain/points/staking.ts';
import { projects } from '#server/building/projects/tables.ts';
import { notifications } from '#server/people/notifications/tables.ts';
import { type Note, tell, withdrawAll } from '#server/people/notifications/tell.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Mirror } from '#server/platform/chain/events.ts';
import type { Clock } from '#server/platform/clock.ts';

/** Tells a pool's owner of each new backer. Adding to a stake is no news, so dust cannot pester. */
export const backedMirror = (wallClock: Clock): Mirror => ({
  async apply(tx, events) {
    const stakes = events.filter((event) => event.eventName === 'Staked');
    if (stakes.length === 0) return;
    const wallets = [...new Set(stakes.flatMap(({ args }) => [args.account, args.target]))];
    const people = await tx.select().from(users).where(inArray(users.address, wallets));
    const entries = await tx.select().from(projects).where(inArray(projects.wallet, wallets));
    const idOf = new Map(people.map(({ address, id }) => [address, id]));
    const notes = stakes.flatMap(
      ({ args: { account, kind, target }, blockNumber, minedAt }): Note[] => {
        const isProject = kind === POOL_KIND.project;
        const project = isProject ? entries.find(({ wallet }) => wallet === target) : undefined;
        const userId = isProject ? project?.ownerId : idOf.get(target);
        if (!userId) return [];
        const about = String(project?.id ?? '');
        return [
          {
            userId,
            kind: 'backed',
            about,
            cause: `${about}:${account}`,
            actorId: idOf.get(account),
            values: { project: project?.title },
            block: Number(blockNumber),
            at: minedAt.getTime(),
          },
        ];
      },
    );
    await tell(tx, notes, wallClock.now());
  },

  async rewind(tx, block) {
    await withdrawAll(tx, and(eq(notifications.kind, 'backed'), gt(notifications.block, block)));
  },
});
