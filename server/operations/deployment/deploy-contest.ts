import { sql } from 'drizzle-orm';
import { type Address, getContract } from 'viem';
import { stakingAbi } from '#domain/abi/staking.ts';
import { sameAddress } from '#domain/points/staking.ts';
import { addOfficialTags } from '#server/building/projects/official-tags.ts';
import { addContest } from '#server/contest/contests/contest-row.ts';
import { type Connection, type Deployment, operatorOf } from '#server/platform/chain/connect.ts';
import { deploy, fromSeconds, type Journal } from '#server/platform/chain/deploy.ts';
import { saveGasFloor } from '#server/platform/chain/gas-floor.ts';
import { atHead } from '#server/platform/chain/lag.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { Settings } from '../settings/schema.ts';
import { applySettings, columnsOf } from './apply-settings.ts';
import { emissionTermsOf } from './emission-terms.ts';
import { deployments } from './tables.ts';

async function openJournal(db: Db, chain: Connection): Promise<Journal> {
  await db
    .insert(deployments)
    .values({
      chainId: chain.network.chain_id,
      operator: operatorOf(chain).account.address,
      firstBlock: Number(await chain.client.getBlockNumber()) + 1,
    })
    .onConflictDoNothing();
  const { firstBlock, nonces } = onlyRow(await db.select().from(deployments));
  return {
    firstBlock,
    bookFor: (step) => ({
      nonce: nonces[step],
      async record(nonce) {
        const entry = sql`jsonb_build_object(${step}::text, ${nonce}::bigint)`;
        await db.update(deployments).set({ nonces: sql`${deployments.nonces} || ${entry}` });
      },
    }),
  };
}

/** Who may replace the operator. Never the operator, or a leaked key would hold that power too. */
export function firstOrganiser({ organisers }: Settings, operator: Address): Address | undefined {
  return organisers.find((wallet) => !sameAddress(wallet, operator));
}

/** Starts or resumes. The contest's row comes last, so a half-deployed one is never served. */
export async function deployContest(
  db: Db,
  chain: Connection,
  settings: Settings,
  now: number,
  done: Journal['done'],
): Promise<Deployment> {
  const journal = { ...(await openJournal(db, chain)), done };
  const organiser = firstOrganiser(settings, operatorOf(chain).account.address);
  const deployment = await deploy(chain, { ...emissionTermsOf(settings), organiser }, journal);

  await saveGasFloor(db, chain);

  // The file may have changed since an earlier run deployed this contract.
  const { read } = getContract({
    address: deployment.staking,
    abi: stakingAbi,
    client: chain.client,
  });
  const [emissionRate, emissionCap, end] = await atHead(chain, (blockNumber) =>
    Promise.all([
      read.rate({ blockNumber }),
      read.cap({ blockNumber }),
      read.endsAt({ blockNumber }),
    ]),
  );
  const endedAt = fromSeconds(end);
  await db.transaction(async (tx) => {
    const fixed = { deployment, emissionRate, emissionCap, endedAt };
    await addContest(tx, { ...columnsOf(settings), content: '{}', ...fixed });
    await tx.update(deployments).set({ endsAt: endedAt });
    await addOfficialTags(tx);
    await applySettings(tx, settings, now);
  });
  return deployment;
}
