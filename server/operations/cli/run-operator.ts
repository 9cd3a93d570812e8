import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { type Address, encodeFunctionData } from 'viem';
import { pointsAbi } from '#domain/abi/points.ts';
import { sameAddress } from '#domain/points/staking.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { type Connection, connect } from '#server/platform/chain/connect.ts';
import { readPowers, whyOperatorStays } from '#server/platform/chain/read-powers.ts';
import { FORGETFUL_BOOK, sendOnce } from '#server/platform/chain/send-once.ts';
import { systemClock } from '#server/platform/clock.ts';
import { SettingsError, StartupError } from '#server/platform/startup-error.ts';
import { readDeployed, requireContest } from '../deployment/fixed-settings.ts';
import { requireRightChain } from '../deployment/probe-nodes.ts';
import {
  chainIn,
  ORGANISER_PASSWORD_VARIABLE,
  passwordIn,
  secretIn,
} from '../settings/environment.ts';
import { keystorePath, openKeystore, provideKeystore } from '../settings/keystore.ts';
import { readSettings } from '../settings/read-settings.ts';
import { readStorage } from '../start/read-storage.ts';
import { type ContestFlags, progress, storageOf } from './contest-files.ts';

/**
 * Replaces the operator's key. The new one is on disk before it is named, and takes the keystore's
 * place only after, so a run that is cut short loses neither and can be repeated.
 */
export async function runOperator(
  flags: ContestFlags & { organiserKeystore?: string },
): Promise<void> {
  const settings = await readSettings(flags.settings);
  const password = passwordIn(process.env);
  const chain = connect(chainIn(process.env, settings), undefined);
  const { deployment } = requireContest(await readStorage(storageOf(flags), readDeployed));
  if ((await requireRightChain(chain)).length === 0) {
    throw new StartupError('No RPC address answers. `buildstake doctor` says why.');
  }
  const powers = await readPowers(chain.client, deployment);
  const { organiser } = powers;
  if (!organiser) throw new StartupError(whyOperatorStays(powers));
  const signer =
    flags.organiserKeystore && (await unlock(chain, flags.organiserKeystore, organiser));

  const file = keystorePath(flags.settings, settings);
  const nextFile = `${file}.next`;
  const next = await provideKeystore(nextFile, password, console.log);
  console.log(`The new operator is ${next}. Send it ${chain.network.currency_symbol} for gas.`);
  if (!sameAddress(powers.operator, next)) {
    if (signer) await nameOperator(signer, deployment.points, next);
    else {
      console.log(`
Sign in as ${organiser} at ${settings.public_url}${PAGE_PATHS.console}/health,
press “Change the operator” and give that address.
Or have that wallet call nameOperator(${next}) on ${deployment.points}.
`);
    }
    await waitUntilNamed(chain, deployment.points, next);
  }

  if (existsSync(file)) {
    const retired = `${file}.retired-${systemClock.now()}`;
    await rename(file, retired);
    console.log(`The old key, with whatever gas it holds, is kept as ${retired}`);
  }
  await rename(nextFile, file);
  console.log(`The contracts now take the key in ${file}. Keep a copy, and give one to each replica.
A running \`serve\` takes it up by itself, if it was started with this password.`);
}

/** A connection that signs as the organiser. */
async function unlock(chain: Connection, file: string, organiser: Address): Promise<Connection> {
  const password = secretIn(process.env, ORGANISER_PASSWORD_VARIABLE);
  if (!password) {
    throw new SettingsError(`Set ${ORGANISER_PASSWORD_VARIABLE} to the password of ${file}.`);
  }
  progress('Unlocking the organiser’s key');
  const key = await openKeystore(file, password, ORGANISER_PASSWORD_VARIABLE);
  if (!sameAddress(key.address, organiser)) {
    throw new SettingsError(
      `${file} holds the key of ${key.address}. Only ${organiser} can name an operator.`,
    );
  }
  if ((await chain.client.getBalance({ address: organiser })) === 0n) {
    throw new StartupError(
      `The organiser cannot pay for this. Send ${chain.network.currency_symbol} to ${organiser}.`,
    );
  }
  return connect(chain, key);
}

async function nameOperator(signer: Connection, address: Address, next: Address): Promise<void> {
  const data = encodeFunctionData({ abi: pointsAbi, functionName: 'nameOperator', args: [next] });
  const question = { address, abi: pointsAbi, functionName: 'operator' } as const;
  await sendOnce(signer, FORGETFUL_BOOK, {
    to: address,
    data,
    tookEffect: async (_nonce, blockNumber) =>
      sameAddress(await signer.client.readContract({ ...question, blockNumber }), next),
  });
}

async function waitUntilNamed(chain: Connection, address: Address, next: Address): Promise<void> {
  progress('Waiting for the contracts to take it. If you stop this, run it again to finish');
  const question = { address, abi: pointsAbi, functionName: 'operator' } as const;
  // A person may take minutes, and a node that fails once meanwhile is no reason to give up.
  while (!sameAddress(await chain.client.readContract(question).catch(() => null), next)) {
    await pause(chain.pollInterval);
  }
}
