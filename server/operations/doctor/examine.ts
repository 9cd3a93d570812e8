import { stat } from 'node:fs/promises';
import type { Address } from 'viem';
import { plural } from '#domain/text/display.ts';
import { chainIn, githubIn, guardsIn, mailIn, passwordIn } from '../settings/environment.ts';
import { keystorePath, openKeystore } from '../settings/keystore.ts';
import type { Settings } from '../settings/schema.ts';
import type { Storage } from '../start/storage.ts';
import { checkAddress } from './check-address.ts';
import { checkContracts } from './check-contracts.ts';
import { checkDatabase } from './check-database.ts';
import { checkGas } from './check-gas.ts';
import { checkGitHub } from './check-github.ts';
import { checkMail } from './check-mail.ts';
import { checkNodes } from './check-node.ts';
import { checkPrizes } from './check-prizes.ts';
import { type Finding, failureFrom, fine, skipped, warning } from './finding.ts';

interface SetUp {
  settingsFile: string;
  settings: Settings;
  storage: Storage;
  env: NodeJS.ProcessEnv;
  now: number;
}

/** Makes every check that it can, whichever fail, and changes nothing. */
export async function examine(
  { settingsFile, settings, storage, env, now }: SetUp,
  report: (subject: string, finding: Finding) => void,
): Promise<void> {
  async function check(subject: string, make: () => Promise<Finding>): Promise<void> {
    report(subject, await make().catch(failureFrom));
  }

  await check('Settings', async () => {
    guardsIn(env, settings);
    return settings.organisers.length > 0
      ? fine(`Valid, with ${plural(settings.organisers.length, 'organiser')}.`)
      : warning('Nobody can use the console.', 'List your wallet’s address in organisers.');
  });

  let operator: Address | undefined;
  await check('Keystore', async () => {
    const file = keystorePath(settingsFile, settings);
    operator = (await openKeystore(file, passwordIn(env))).address;
    const isShared = process.platform !== 'win32' && ((await stat(file)).mode & 0o077) !== 0;
    return isShared
      ? warning('Other users of this machine can read it.', `Run: chmod 600 ${file}`)
      : fine(`The operator is ${operator}.`);
  });

  const { finding, deployed } = await checkDatabase(storage);
  report('Database', finding);
  await check('Public address', () => checkAddress(settings.public_url, deployed?.contest));

  const { chain_id } = settings.chain.network;
  const probe = async (): ReturnType<typeof checkNodes> => checkNodes(chainIn(env, settings));
  const nodes = await probe().catch((error) => {
    report('RPC', failureFrom(error));
    return [];
  });
  const { client, head = 0 } = nodes.find(({ chainId }) => chainId === chain_id) ?? {};
  for (const node of nodes) report(node.label, node.finding);

  const ground = client && deployed && { client, head, settings, deployed, now };
  await check('Contracts', async () =>
    ground ? checkContracts(ground, operator) : skipped('the database and an RPC'),
  );
  await check('Gas', async () =>
    ground && operator
      ? checkGas({ ...ground, operator })
      : skipped('the keystore, the database and an RPC'),
  );
  report('Missions', checkPrizes(settings, deployed?.contest));
  await check('GitHub', async () => checkGitHub(githubIn(env)));
  await check('Mail', async () => checkMail(mailIn(env, settings)));
}
