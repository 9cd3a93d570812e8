import { readFile } from 'node:fs/promises';
import { ne } from 'drizzle-orm';
import type { Account } from 'viem';
import { pointsAbi } from '#domain/abi/points.ts';
import { sameAddress } from '#domain/points/staking.ts';
import { connect } from '#server/platform/chain/connect.ts';
import { createLoop, type Loop } from '#server/platform/jobs/loop.ts';
import type { Services } from '#server/platform/services.ts';
import { deployments } from '../deployment/tables.ts';
import { PASSWORD_VARIABLE, secretIn } from '../settings/environment.ts';
import { openKeystore } from '../settings/keystore.ts';

/** Resolves to the key or to why there is none. A wrong password or a damaged file rejects. */
type ReadKey = () => Promise<Account | string>;

/** Decrypting is slow, so it is done once for each text that the file has. */
export function keyReader(file: string, env: NodeJS.ProcessEnv): ReadKey {
  const password = secretIn(env, PASSWORD_VARIABLE);
  let opened: { text: string; key: Promise<Account> } | undefined;
  return async () => {
    if (!password) return `${PASSWORD_VARIABLE} is not set`;
    const text = await readFile(file, 'utf8').catch(() => undefined);
    if (text === undefined) return `${file} cannot be read`;
    if (opened?.text !== text) opened = { text, key: openKeystore(file, password) };
    return opened.key;
  };
}

interface KeyWatch extends Loop {
  /** One pass, by hand. */
  look(): Promise<void>;
}

/** Gives the chain an operator for just as long as the keystore has the key that the contracts take. */
export function watchKey({ chain, db, log }: Services, readKey: ReadKey): KeyWatch {
  const { client, deployment, pollInterval } = chain;
  const question = {
    address: deployment.points,
    abi: pointsAbi,
    functionName: 'operator',
  } as const;
  let lastLack: string | undefined;

  async function look(): Promise<void> {
    // The indexer reports a chain that is down, and what the server has stands meanwhile.
    const operator = await client.readContract(question).catch(() => undefined);
    if (!operator) return;
    if (!sameAddress(chain.operator?.account.address, operator)) {
      chain.operator = undefined;
      const key = await readKey().catch((error: Error) => error.message);
      if (typeof key === 'string') lack(key);
      else if (sameAddress(key.address, operator)) take(key);
      else lack(`The contracts take the key of ${operator}, not of ${key.address}`);
    }
    await db.update(deployments).set({ operator }).where(ne(deployments.operator, operator));
  }

  function lack(reason: string): void {
    if (reason !== lastLack)
      log.warn({ reason }, 'Serving without the operator’s key. Its work waits');
    lastLack = reason;
  }

  function take(key: Account): void {
    chain.operator = connect(chain, key).operator;
    lastLack = undefined;
    log.info({ operator: key.address }, 'The operator’s key is there. Its work goes on');
  }

  const name = 'The watch on the operator’s key';
  return { ...createLoop({ name, interval: 5 * pollInterval, log, pass: look }), look };
}
