import type { Address } from 'viem';
import { stakingAbi } from '#domain/abi/staking.ts';
import { sameAddress } from '#domain/points/staking.ts';
import { MINUTE } from '#domain/time.ts';
import { fromSeconds } from '#server/platform/chain/deploy.ts';
import { readPowers, whyOperatorStays } from '#server/platform/chain/read-powers.ts';
import { checkExtension } from '../deployment/check-extension.ts';
import { asSetting, refuseChanged } from '../deployment/fixed-settings.ts';
import { findContractFault } from '../deployment/inspect-contracts.ts';
import type { Ground } from './check-gas.ts';
import { type Finding, failure, fine, warning } from './finding.ts';

const KEEP_THE_KEY = 'Keep a copy of the keystore and its password.';

/** `key` is whose key the keystore holds, if it opens. */
export async function checkContracts(
  { client, settings, deployed, now }: Omit<Ground, 'operator'>,
  key: Address | undefined,
): Promise<Finding> {
  const { record, contest } = deployed;
  refuseChanged(deployed, settings, key);
  if (!contest) {
    return failure(record ? 'Partly deployed.' : 'Not deployed.', 'Run `buildstake deploy`.');
  }
  const fault = await findContractFault(client, contest);
  if (fault) {
    return failure(fault, 'Use an up-to-date node of the chain that the contest was deployed on.');
  }
  await checkExtension(client, deployed, settings);

  const powers = await readPowers(client, contest.deployment);
  const { operator, organiser } = powers;
  if (!sameAddress(key, operator)) {
    const text = `They take the key of ${operator}. Without it, \`serve\` runs but the operator’s work waits.`;
    const otherwise = organiser
      ? `Or run \`buildstake operator\` and sign with ${organiser}.`
      : whyOperatorStays(powers);
    return failure(text, `Put your copy of its keystore back. ${otherwise}`);
  }

  const address = contest.deployment.staking;
  const sound = `Deployed and funded. Staking is at ${address}.`;
  if (powers.isFirstRelease) {
    const limits = 'Their end cannot move later, and their rewards have run since the deployment.';
    return warning(`${sound}\n${whyOperatorStays(powers)} ${limits}`, KEEP_THE_KEY);
  }
  const start = fromSeconds(
    await client.readContract({ address, abi: stakingAbi, functionName: 'startsAt' }),
  );
  // Two times that have both passed need not agree. A chain's clock may run a little ahead of ours.
  const soon = now + MINUTE;
  if (Math.max(start.getTime(), soon) !== Math.max(settings.starts_at.getTime(), soon)) {
    return warning(
      `${sound}\nRewards run from ${asSetting(start)}, as deployed. starts_at now moves only the missions and the page’s schedule.`,
      'Put that time in starts_at, unless you mean them to differ.',
    );
  }
  if (!organiser) return warning(`${sound}\n${whyOperatorStays(powers)}`, KEEP_THE_KEY);
  return fine(`${sound} ${organiser} can replace the operator.`);
}
