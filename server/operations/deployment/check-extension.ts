import type { PublicClient } from 'viem';
import { NOT_EXTENDED } from '#domain/refusals/console.ts';
import { readFundedEnd, whyNotExtended } from '#server/contest/contest-end/extend.ts';
import { SettingsError } from '#server/platform/startup-error.ts';
import type { Settings } from '../settings/schema.ts';
import { asSetting, type Deployed } from './fixed-settings.ts';

/** Refuses a later `ends_at` that the contracts would. Without a client, the chain is down. */
export async function checkExtension(
  client: PublicClient | undefined,
  { record, contest, plannedEnd }: Deployed,
  { ends_at }: Settings,
): Promise<void> {
  const isOrdered = ends_at.getTime() === record?.endsAt?.getTime();
  if (!contest || !plannedEnd || isOrdered || ends_at <= plannedEnd) return;
  const refusal = (reason: string): SettingsError =>
    new SettingsError(
      `ends_at cannot move to ${asSetting(ends_at)}: ${reason}. Put ${asSetting(plannedEnd)} back.`,
    );
  if (!client) throw refusal('the chain is not answering, so that cannot be checked just now');

  const { deployment } = contest;
  // A database that was restored may not know of an extension yet.
  if ((await readFundedEnd(client, deployment)) >= ends_at) return;
  const reason = await whyNotExtended(client, deployment, ends_at);
  if (reason) throw refusal(NOT_EXTENDED[reason]);
}
