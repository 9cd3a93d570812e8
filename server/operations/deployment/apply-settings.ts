import { and, isNotNull, notInArray } from 'drizzle-orm';
import type { Address } from 'viem';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { isSubmitted, projects } from '#server/building/projects/tables.ts';
import { auditedAsServer } from '#server/contest/audit/audit.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { updateContest } from '#server/contest/contests/contest-row.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { type Db, notify, onlyRow } from '#server/platform/db/database.ts';
import { SettingsError } from '#server/platform/startup-error.ts';
import { awards } from '#server/scoring/awards/tables.ts';
import { lockPrizeLedger, readLeastPool } from '#server/scoring/results/prize-ledger.ts';
import { settledPrizeChanges } from '#server/scoring/results/settlement.ts';
import type { Settings } from '../settings/schema.ts';
import { changesBetween, listSettings } from './setting-changes.ts';
import { deployments } from './tables.ts';

type Fixed =
  'id' | 'directoryUuid' | 'isDemo' | 'deployment' | 'endedAt' | 'orderedEnd' | 'lostTimes';
type Scheduled = 'submissionsCloseAt' | 'judgingStartsAt' | 'winnersAt';
type Columns = Omit<ContestRow, Fixed | Scheduled | 'emissionRate' | 'emissionCap' | 'content'>;

/** A track keeps its id for as long as it keeps its name. */
function numbered(tracks: Settings['tracks'], earlier: ContestRow['tracks']): ContestRow['tracks'] {
  let lastId = Math.max(0, ...earlier.map(({ id }) => id));
  return tracks.map((track) => ({
    id: earlier.find(({ name }) => name === track.name)?.id ?? ++lastId,
    ...track,
  }));
}

export function columnsOf(settings: Settings, earlierTracks: ContestRow['tracks'] = []): Columns {
  const { faucet, missions } = settings;
  return {
    name: settings.name,
    title: settings.title,
    startedAt: settings.starts_at,
    organisers: [...new Set(settings.organisers)],
    tracks: numbered(settings.tracks, earlierTracks),
    maxSubmissions: settings.max_submissions,
    prize: settings.prize.total,
    prizeCap: settings.prize.max_per_person,
    isFeedEnabled: settings.feed,
    isProgramEnabled: settings.programs,
    isInviteOnly: settings.invite_only,
    faucetAmount: faucet.amount,
    faucetGas: faucet.gas,
    faucetDailyGas: faucet.daily_gas,
    expectedPeople: settings.rewards.expected_scouts + settings.rewards.expected_builders,
    expectedBuilders: settings.rewards.expected_builders,
    gasFreeDailyClaims: faucet.gas_free_daily_claims,
    initialReward: settings.rewards.initial_reward,
    missionsStartAt: missions.starts_at,
    missionRewards: missions.rewards,
  };
}

function textsOf({ title, campaign, prize }: Settings): Record<string, unknown> {
  const { total: prize_total, unit: prize_unit, currency: prize_currency } = prize;
  return { title, ...campaign, prize_total, prize_unit, prize_currency };
}

/** Writes each text that changed in the file over the contest's, and leaves the others be. */
function mergeTexts(content: string, before: Record<string, string>, now: typeof before): string {
  const merged = JSON.parse(content);
  for (const key of Object.keys({ ...before, ...now })) {
    const text = now[key];
    if (text !== before[key]) merged[key] = text && JSON.parse(text);
  }
  return JSON.stringify(merged);
}

const without = (all: Address[], some: Address[]): Address[] =>
  all.filter((wallet) => !some.includes(wallet));

/** Adds and removes those whom the file has since the last start. If none is left, its list holds. */
function mergeOrganisers(present: Address[], before: Address[], now: Address[]): Address[] {
  const merged = [...without(present, without(before, now)), ...without(now, before)];
  return [...new Set(merged.length > 0 ? merged : now)];
}

/** Brings the contest in line with the file, except for what only the console has changed. */
export function applySettings(db: Db, settings: Settings, now: number): Promise<void> {
  return auditedAsServer(db, now, async (tx) => {
    // No claim may draw on the pool while it shrinks.
    await lockPrizeLedger(tx);
    const contest = onlyRow(await tx.select().from(contests).for('update'));
    const record = onlyRow(await tx.select().from(deployments));
    const texts = Object.entries(textsOf(settings));
    const applied = Object.fromEntries(texts.map(([key, text]) => [key, JSON.stringify(text)]));
    const { feed, programs, invite_only, organisers, ...earlier } = record.applied;
    const listed = organisers ? JSON.parse(organisers) : contest.organisers;
    const switches = {
      feed: String(settings.feed),
      programs: String(settings.programs),
      invite_only: String(settings.invite_only),
      organisers: JSON.stringify(settings.organisers),
    };
    const next = {
      ...columnsOf(settings, contest.tracks),
      ...(feed === switches.feed && { isFeedEnabled: contest.isFeedEnabled }),
      ...(programs === switches.programs && { isProgramEnabled: contest.isProgramEnabled }),
      ...(invite_only === switches.invite_only && { isInviteOnly: contest.isInviteOnly }),
      organisers: mergeOrganisers(contest.organisers, listed, settings.organisers),
      content: mergeTexts(contest.content, earlier, applied),
    };
    await refuseLosses(tx, contest, { ...contest, ...next });
    await updateContest(tx, next);
    const values = listSettings(settings);
    await tx.update(deployments).set({ applied: { ...applied, ...switches }, settings: values });
    await notify(tx, 'contest');
    const deeds = [
      ['settings.change', changesBetween(record.settings ?? values, values)],
      ['organiser.add', without(next.organisers, contest.organisers)],
      ['organiser.remove', without(contest.organisers, next.organisers)],
    ] as const;
    return deeds.flatMap(([action, targets]) => targets.map((target) => ({ action, target })));
  });
}

async function refuseLosses(tx: Db, before: ContestRow, after: ContestRow): Promise<void> {
  const keptIds = after.tracks.map(({ id }) => id);
  const stranded = await tx
    .selectDistinct({ id: projects.trackId })
    .from(projects)
    .where(and(isSubmitted, isNotNull(projects.trackId), notInArray(projects.trackId, keptIds)));
  const problems = before.tracks
    .filter((track) => stranded.some(({ id }) => id === track.id))
    .map(({ name }) => `tracks must keep the name "${name}": projects were submitted to it.`);
  for (const award of await tx.select().from(awards)) {
    const track = before.tracks.find(({ id }) => id === award.trackId && !keptIds.includes(id));
    if (track)
      problems.push(`tracks must keep the name "${track.name}": "${award.name}" is for it.`);
  }

  const least = await readLeastPool(tx, before);
  if (readPageTexts(after).prize_total < least) {
    problems.push(`prize.total must be at least ${least}, which missions have already earned.`);
  }
  const was = readPageTexts(before);
  for (const key of await settledPrizeChanges(tx, was, readPageTexts(after))) {
    problems.push(`${key.replace('_', '.')} must stay ${was[key]}: the results are settled.`);
  }
  if (problems.length > 0) throw new SettingsError(problems.join('\n'));
}
