import { createInterface } from 'node:readline';
import { formatGwei } from 'viem';
import { formatAmount, formatCount, plural } from '#domain/text/display.ts';
import { type Connection, connect, operatorOf } from '#server/platform/chain/connect.ts';
import type { DeployStep } from '#server/platform/chain/deploy.ts';
import { systemClock } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/database.ts';
import { describeError } from '#server/platform/redact.ts';
import { SettingsError, StartupError } from '#server/platform/startup-error.ts';
import { createLogger } from '#server/web/monitoring/logger.ts';
import { deployContest, firstOrganiser } from '../deployment/deploy-contest.ts';
import { type Deployed, readDeployed, refuseChanged } from '../deployment/fixed-settings.ts';
import { requireRightChain } from '../deployment/probe-nodes.ts';
import { formatCoins, quoteDeployment } from '../deployment/quote.ts';
import { missionsOutOfReach } from '../deployment/reach.ts';
import { checkGas, readBalance } from '../doctor/check-gas.ts';
import { checkNodes } from '../doctor/check-node.ts';
import { checkPrizes } from '../doctor/check-prizes.ts';
import { describeFinding } from '../doctor/finding.ts';
import { chainIn } from '../settings/environment.ts';
import { readSettings } from '../settings/read-settings.ts';
import type { Settings } from '../settings/schema.ts';
import { describeStorage, openStorage, type Storage } from '../start/storage.ts';
import { type ContestFlags, progress, storageOf, unlockOperator } from './contest-files.ts';

interface Task {
  settings: Settings;
  chain: Connection;
  storage: Storage;
  isAgreed: boolean;
}

const STEP_NAMES: Record<DeployStep, string> = {
  points: 'Points',
  attestation: 'Attestation',
  staking: 'Staking',
  builderGetter: 'Builder getter',
  projectGetter: 'Project getter',
  funding: 'Rewards funded',
};

const printRow = (name: string, value: string): void => console.log(`  ${name.padEnd(16)}${value}`);

export async function runDeploy(flags: ContestFlags & { yes?: boolean }): Promise<void> {
  const settings = await readSettings(flags.settings);
  const storage = storageOf(flags);
  const chain = connect(chainIn(process.env, settings), await unlockOperator(flags, settings));
  if ((await requireRightChain(chain)).length === 0) {
    throw new StartupError('No RPC address answers. `buildstake doctor` says why.');
  }
  progress('Opening the database');
  const { db, exclusively, close } = await openStorage(storage, createLogger(process.env, 'warn'));
  const task = { settings, chain, storage, isAgreed: flags.yes === true };
  await exclusively('deploy', () => deployOnce(db, task)).finally(close);
}

async function deployOnce(db: Db, task: Task): Promise<void> {
  const { settings, chain } = task;
  const { address } = operatorOf(chain).account;
  const deployed = await readDeployed(db);
  refuseChanged(deployed, settings, address);
  if (deployed.contest) {
    console.log(`Already deployed. Staking is at ${deployed.contest.deployment.staking}.`);
    return;
  }
  await showPlan(task, deployed, await requireFitNodes(chain));
  if (!task.isAgreed && !(await agrees())) {
    throw new StartupError('Nothing was sent. Answer yes, or pass --yes.');
  }

  progress('Deploying');
  const { firstBlock } = await deployContest(db, chain, settings, (step, at) =>
    printRow(STEP_NAMES[step], at),
  ).catch((error) => {
    if (error instanceof SettingsError) throw error;
    throw new StartupError(`${describeError(error)}\nRun \`buildstake deploy\` again to resume.`);
  });
  console.log(`Deployed. The contest is indexed from block ${firstBlock}.`);
  refuseChanged(await readDeployed(db), settings, address);
  console.log('Next: `buildstake serve`.');
}

/** Resolves to the newest block that any of them has. */
async function requireFitNodes(chain: Connection): Promise<number> {
  progress('Probing the chain’s endpoints');
  const nodes = await checkNodes(chain);
  for (const { label, finding } of nodes) console.log(describeFinding(label, finding));
  if (nodes.some(({ finding }) => finding.level === 'FAIL')) {
    throw new StartupError('Nothing was sent: the contest could not run on these endpoints.');
  }
  const head = Math.max(...nodes.map((node) => node.head));
  chain.head.raise(head);
  return head;
}

async function showPlan(task: Task, deployed: Deployed, head: number): Promise<void> {
  const { record } = deployed;
  const { settings, chain, storage } = task;
  const { client, network } = chain;
  const { address } = operatorOf(chain).account;
  const quote = await quoteDeployment(client, settings, record, systemClock.now());
  const ground = { client, head, settings, deployed, operator: address, now: quote.now };
  const balance = await readBalance(ground);
  const cost = formatCoins(quote.cost, network);
  const gas = `${formatCount(quote.gas)} gas at ${formatGwei(quote.gasPrice)} gwei`;

  console.log(`\n${record ? 'Resuming the deployment of' : 'About to deploy'} ${settings.title}:`);
  printRow('Chain', `${network.name} (${network.chain_id})`);
  printRow('Database', describeStorage(storage));
  const isAhead = settings.starts_at.getTime() > quote.now;
  const organiser = firstOrganiser(settings, address);
  printRow('Rewards begin', isAhead ? settings.starts_at.toUTCString() : 'at once');
  printRow('Ends', settings.ends_at.toUTCString());
  printRow('Reward budget', `${formatAmount(quote.budget)} BP`);
  printRow('Operator', `${address}, with ${formatCoins(balance, network)}`);
  if (organiser) printRow('Organiser', `${organiser}, who alone can replace the operator`);
  printRow('Cost', `about ${cost}: ${plural(quote.transactions, 'transaction')}, ${gas}\n`);

  console.log(`${describeFinding('Gas', await checkGas(ground))}\n`);
  console.log(`${describeFinding('Missions', checkPrizes(settings))}\n`);
  const warnings = missionsOutOfReach(settings, quote.now);
  if (!organiser) {
    warnings.push(
      'With no wallet of your own in organisers, a lost or leaked operator key can never be replaced.',
    );
  }
  if (!network.is_testnet) warnings.push('This is not a testnet, and the contracts are unaudited.');
  for (const warning of warnings) console.log(`Warning: ${warning}\n`);
  if (balance < quote.cost) {
    throw new StartupError(`The operator cannot pay for this. Send over ${cost} to ${address}.`);
  }
}

async function agrees(): Promise<boolean> {
  process.stdout.write(
    'The rewards, their start and who can replace the operator cannot change later. Deploy? [y/N] ',
  );
  for await (const answer of createInterface({ input: process.stdin })) {
    return /^y(es)?$/i.test(answer.trim());
  }
  console.log();
  return false;
}
