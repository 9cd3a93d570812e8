import type { Address } from 'viem';
import { sameAddress } from '#domain/points/staking.ts';
import { readEnd } from '#server/contest/contest-end/read-end.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { contests } from '#server/contest/contests/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { SettingsError, StartupError } from '#server/platform/startup-error.ts';
import type { Settings } from '../settings/schema.ts';
import { emissionTermsOf, rewardsBehind } from './emission-terms.ts';
import { type DeploymentRow, deployments } from './tables.ts';

/** A deployment that was begun has a record; one that was finished has a contest too. */
export interface Deployed {
  record: DeploymentRow | undefined;
  contest: ContestRow | undefined;
  /** The contest's end, leaving an early one aside. */
  plannedEnd?: Date;
}

/** Refuses a demo's database, whose keys are public. */
export async function readDeployed(db: Db): Promise<Deployed> {
  const [contest] = await db.select().from(contests);
  if (contest?.isDemo) {
    throw new StartupError(
      'This database holds a demo. Give a real contest an empty one, with DATABASE_URL or --data. ' +
        'Or stop the demo and erase it, on PostgreSQL with: drop schema buildstake, buildstake_migrations cascade;',
    );
  }
  const [record] = await db.select().from(deployments);
  return { record, contest, plannedEnd: contest && (await readEnd(db)).planned };
}

export function requireContest({ record, contest }: Deployed): ContestRow {
  if (contest) return contest;
  throw new StartupError(
    record
      ? 'The deployment was interrupted. Run `buildstake deploy` again to finish it.'
      : 'This database holds no contest. Run `buildstake deploy` or `buildstake restore` first, or check DATABASE_URL.',
  );
}

export const asSetting = (time: Date): string => time.toISOString().replace('.000', '');

/** Names each setting that has changed in a way that no contracts could follow. */
export function refuseChanged(
  { record, contest, plannedEnd }: Deployed,
  settings: Settings,
  operator?: Address,
): void {
  const changed: string[] = [];
  if (record && record.chainId !== settings.chain.network.chain_id) {
    changed.push(`chain.id must be ${record.chainId}`);
  }
  // The nonces of a deployment under way are one key's.
  if (record && !contest && operator && !sameAddress(record.operator, operator)) {
    changed.push(`keystore must hold the key of ${record.operator}, not of ${operator}`);
  }
  const isNewEnd = settings.ends_at.getTime() !== record?.endsAt?.getTime();
  if (isNewEnd && plannedEnd && settings.ends_at < plannedEnd) {
    changed.push(
      `ends_at must be ${asSetting(plannedEnd)}: only the console ends a contest sooner`,
    );
  }
  if (contest) {
    const { rate, cap } = emissionTermsOf(settings);
    const { weeklyBudget, maxApr } = rewardsBehind(contest.emissionRate, contest.emissionCap);
    if (rate !== contest.emissionRate)
      changed.push(`rewards.weekly_budget must be ${weeklyBudget}`);
    if (cap !== contest.emissionCap) changed.push(`rewards.max_apr must be ${maxApr}`);
  }
  if (changed.length === 0) return;
  const heading = 'These settings were fixed when the contest was deployed. Put them back:';
  throw new SettingsError([heading, ...changed].join('\n  '));
}
