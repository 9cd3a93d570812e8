import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import {
  type Abi,
  type Address,
  createTestClient,
  type Hash,
  type Hex,
  http,
  publicActions,
  type TransactionReceipt,
  walletActions,
  zeroAddress,
} from 'viem';
import { foundry } from 'viem/chains';
import { getterAbi } from '#domain/abi/getter.ts';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { DEFAULT_CAP, POOL_KIND } from '#domain/points/staking.ts';
import { foundryBinary } from './foundry-binary.ts';

const YEAR_SECONDS = 365n * 86_400n;

function connect(host: string) {
  const transport = http(`http://${host}`);
  return createTestClient({ mode: 'anvil', chain: foundry, transport, pollingInterval: 10 })
    .extend(publicActions)
    .extend(walletActions);
}

type Client = ReturnType<typeof connect>;

export interface ScratchChain {
  client: Client;
  stop(): void;
}

export interface Deployment {
  operator: Address;
  points: { address: Address; abi: typeof pointsAbi };
  staking: { address: Address; abi: typeof stakingAbi };
  getter: { address: Address; abi: typeof getterAbi };
}

/** An anvil on a free port. Any address may send, and each block is one second after the last. */
export async function startScratchChain(): Promise<ScratchChain> {
  const options = ['--port', '0', '--no-cors', '--auto-impersonate', '--hardfork', 'cancun'];
  const anvil = spawn(foundryBinary('anvil'), options, { stdio: ['ignore', 'pipe', 'inherit'] });
  const host = await new Promise<string>((resolve, reject) => {
    anvil.once('error', reject);
    anvil.once('exit', (code) => reject(new Error(`anvil exited with code ${code}.`)));
    createInterface(anvil.stdout).on('line', (line) => {
      const listening = /^Listening on (\S+)/.exec(line)?.[1];
      if (listening) resolve(listening);
    });
  });
  const client = connect(host);
  await client.setBlockTimestampInterval({ interval: 1 });
  return { client, stop: () => anvil.kill() };
}

export async function mined(client: Client, sent: Promise<Hash>): Promise<TransactionReceipt> {
  const receipt = await client.waitForTransactionReceipt({ hash: await sent });
  if (receipt.status !== 'success') throw new Error(`${receipt.transactionHash} reverted.`);
  return receipt;
}

/** Mines an empty block this many seconds after the last one. */
export async function skip(client: Client, seconds: bigint): Promise<void> {
  const { timestamp } = await client.getBlock();
  await client.setNextBlockTimestamp({ timestamp: timestamp + seconds });
  await client.mine({ blocks: 1 });
}

/** Deploys the committed bytecode as a contest of one year, with the builders' getter. */
export async function deployContest(client: Client, rate: bigint): Promise<Deployment> {
  const [operator] = await client.getAddresses();
  if (!operator) throw new Error('anvil has no funded account.');

  const deploy = async <const A extends Abi>(name: string, abi: A, args: unknown[]) => {
    const artifact = new URL(`../../contracts/artifacts/${name}.json`, import.meta.url);
    const { bytecode }: { bytecode: Hex } = JSON.parse(readFileSync(artifact, 'utf8'));
    const sent = client.deployContract({ abi: abi as Abi, bytecode, args, account: operator });
    const { contractAddress } = await mined(client, sent);
    if (!contractAddress) throw new Error(`${name} was not deployed.`);
    return { address: contractAddress, abi };
  };

  const endsAt = (await client.getBlock()).timestamp + YEAR_SECONDS;
  const points = await deploy('Points', pointsAbi, [operator, zeroAddress]);
  const terms = [points.address, rate, DEFAULT_CAP, 0n, endsAt];
  const staking = await deploy('Staking', stakingAbi, terms);
  const getter = await deploy('Getter', getterAbi, [staking.address, POOL_KIND.builder]);
  const bind = { functionName: 'bindStaking', args: [staking.address], account: operator } as const;
  await mined(client, client.writeContract({ ...points, ...bind }));
  return { operator, points, staking, getter };
}
